import { LIMITS, megabytes, TabularError } from "../model.ts";

export interface Piece {
  text: string;
  line: number;
}

/** Cuts the objects out of an array or a sequence of them, so that a large file is never parsed whole. */
export class ObjectSplitter {
  #line = 1;
  #depth = 0;
  #array: "none" | "open" | "closed" = "none";
  #inString = false;
  #escaped = false;
  #current: Piece | undefined;

  get sawArray(): boolean {
    return this.#array !== "none";
  }

  #between(character: string): void {
    if (character === "[" && this.#array === "none") this.#array = "open";
    else if (character === "]" && this.#array === "open") this.#array = "closed";
    else if (!/[\s,]/.test(character))
      throw new TabularError(
        `Line ${this.#line} has ${character} where an object, with one key per column, should start.`,
      );
  }

  push(text: string): Piece[] {
    const pieces: Piece[] = [];
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const character = text[at]!;
      if (character === "\n") this.#line++;
      else if (this.#escaped) this.#escaped = false;
      else if (this.#inString) {
        if (character === "\\") this.#escaped = true;
        else if (character === '"') this.#inString = false;
      } else if (character === "{") {
        if (this.#depth++ > 0) continue;
        this.#current = { text: "", line: this.#line };
        start = at;
      } else if (this.#depth === 0) this.#between(character);
      else if (character === '"') this.#inString = true;
      else if (character === "}" && --this.#depth === 0) {
        pieces.push({ text: this.#current!.text + text.slice(start, at + 1), line: this.#current!.line });
        this.#current = undefined;
      }
    }
    if (this.#current && (this.#current.text += text.slice(start)).length > LIMITS.rowBytes)
      throw new TabularError(
        `The object at line ${this.#current.line} is over the limit of ${megabytes(LIMITS.rowBytes)}.`,
      );
    return pieces;
  }

  end(): void {
    if (this.#current) throw new TabularError(`The object at line ${this.#current.line} is not closed.`);
    if (this.#array === "open") throw new TabularError("Its array is not closed, so the file may be cut short.");
  }
}
