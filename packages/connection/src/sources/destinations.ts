import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type ConnectionConfig, connectionError } from "../config.ts";
import { type FileOptions, readConnectionFile } from "./connection-file.ts";

const FILE_NAME = /^([^.].*)\.(json|env)$/;

/** Named connections: a folder of NAME.json and NAME.env files. */
export class Destinations {
  readonly #folder: string | undefined;
  readonly #options: FileOptions;

  constructor(folder: string | undefined, options: FileOptions) {
    this.#folder = folder;
    this.#options = options;
  }

  #files(): string[] {
    return this.#folder ? readdirSync(this.#folder).filter((file) => FILE_NAME.test(file)) : [];
  }

  names(): string[] {
    return [...new Set(this.#files().map((file) => file.replace(FILE_NAME, "$1")))].sort();
  }

  /** `visible` says which names this caller may learn of. */
  async resolve(name: string, visible: (name: string) => boolean): Promise<ConnectionConfig> {
    if (!this.#folder)
      throw connectionError(`There is no destination ${name}: the server was started without --destinations.`);
    // The name is looked up among the files that are there, so it never becomes part of a path.
    const [file, other] = this.#files().filter((candidate) => candidate.replace(FILE_NAME, "$1") === name);
    if (!file)
      throw connectionError(
        `There is no destination ${name}. Destinations: ${this.names().filter(visible).join(", ") || "none"}.`,
      );
    if (other) throw connectionError(`The destination ${name} is in two files, ${file} and ${other}. Remove one.`);
    const config = await readConnectionFile(join(this.#folder, file), this.#options);
    if (!config) throw connectionError(`The destination ${name} describes no HANA connection.`);
    return { ...config, destination: name, source: `the destination ${name}` };
  }
}
