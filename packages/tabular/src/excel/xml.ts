import { SaxesParser } from "saxes";
import { LIMITS, megabytes, TabularError } from "../model.ts";
import type { Zip } from "../zip.ts";

export interface Visitor {
  open?(name: string, attributes: Record<string, string | undefined>): void;
  /** `text` is what stood directly before the closing tag. */
  close?(name: string, text: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Excel writes characters that XML lacks as `_x000D_`. */
export const unescaped = (text: string): string =>
  text.includes("_x")
    ? text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : text;

/** Walks a part of a workbook, and yields the share that is done after each piece of it. */
export async function* walk(zip: Zip, part: string, limit: number, visitor: Visitor): AsyncGenerator<number> {
  const [parser, decoder] = [
    new SaxesParser<{ position: false; xmlns: false }>({ position: false, xmlns: false }),
    new TextDecoder(),
  ];
  let [text, done, sinceTag] = ["", 0, 0];
  parser.on("opentag", ({ name, attributes }) => {
    text = "";
    sinceTag = 0;
    visitor.open?.(localName(name), attributes);
  });
  parser.on("text", (more) => (text += more));
  parser.on("cdata", (more) => (text += more));
  parser.on("closetag", ({ name }) => visitor.close?.(localName(name), text));
  parser.on("error", ({ message }) => {
    throw new TabularError(`Its part ${part} is damaged: ${message}`);
  });
  for await (const bytes of zip.read(part, limit)) {
    if ((sinceTag += bytes.length) > LIMITS.rowBytes)
      throw new TabularError(`It has a cell over the limit of ${megabytes(LIMITS.rowBytes)}.`);
    parser.write(decoder.decode(bytes, { stream: true }));
    yield (done += bytes.length) / zip.sizes.get(part)!;
  }
  parser.close();
}
