import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type ConnectionConfig, connectionError } from "../config.ts";
import { credentialsInFile, type FileOptions } from "./connection-file.ts";
import { configFromCredentials } from "./credentials.ts";
import { type OAuthClient, oauthClientOf, TokenBroker } from "./token-broker.ts";

const FILE_NAME = /^([^.].*)\.(json|env)$/;

/** Named connections: a folder of NAME.json and NAME.env files. */
export class Destinations {
  readonly #folder: string | undefined;
  readonly #options: FileOptions;
  readonly #brokers = new Map<string, TokenBroker>();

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
    const [path, source] = [join(this.#folder, file), `the destination ${name}`];
    const credentials = await credentialsInFile(path, this.#options);
    if (!credentials) throw connectionError(`The destination ${name} describes no HANA connection.`);
    const client = oauthClientOf(credentials, source);
    const tokens = client && this.#brokerOf(client, source);
    const login = tokens && { token: await tokens.token() };
    return { ...configFromCredentials({ ...credentials, ...login }, source, dirname(path)), tokens, destination: name };
  }

  #brokerOf(client: OAuthClient, source: string): TokenBroker {
    if (!this.#brokers.get(source)?.serves(client)) this.#brokers.set(source, new TokenBroker(client, source));
    return this.#brokers.get(source)!;
  }
}
