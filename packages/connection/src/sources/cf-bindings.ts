import { type CommandError, cfServiceKey, runProgram } from "@hana-mcp/command";
import { connectionError } from "../config.ts";
import type { Json } from "./text-file.ts";

const KEY_LIFETIME_MS = 10 * 60_000;

const comparable = (text: string | undefined): string => (text ?? "").trim().replace(/\/+$/, "").toLowerCase();

/** Turns `cds bind` entries into credentials, through the user's own `cf` program. */
export class CfBindings {
  readonly #env: NodeJS.ProcessEnv;
  readonly #keys = new Map<string, { read: number; credentials: Promise<Json> }>();

  constructor(env: NodeJS.ProcessEnv) {
    this.#env = env;
  }

  credentials(binding: Json, source: string): Promise<Json> {
    const id = JSON.stringify(binding);
    let known = this.#keys.get(id);
    if (!known || Date.now() - known.read > KEY_LIFETIME_MS) {
      known = { read: Date.now(), credentials: this.#read(binding as Record<string, string | undefined>, source) };
      this.#keys.set(id, known);
      known.credentials.catch(() => this.#keys.delete(id));
    }
    return known.credentials;
  }

  async #read(
    { type = "cf", instance, key = `${instance}-key`, apiEndpoint, org, space }: Record<string, string | undefined>,
    source: string,
  ): Promise<Json> {
    const binding = `The binding of ${instance} in ${source}`;
    if (type !== "cf")
      throw connectionError(
        `${binding} has the type ${type}. Only cf bindings can be resolved: save its credentials in default-env.json.`,
      );
    if (!instance) throw connectionError(`A binding in ${source} names no cf instance.`);
    const login = `cf login${apiEndpoint ? ` -a ${apiEndpoint}` : ""}${org ? ` -o ${org}` : ""}${space ? ` -s ${space}` : ""}`;
    const options = { env: this.#env, login };
    const unresolved = ({ message, causes }: CommandError): never => {
      throw connectionError(`${binding} cannot be resolved. ${message}`, [
        ...causes,
        "Or save the service key and name it as connectionFile.",
      ]);
    };
    // Spaces often share instance names, and `cf` reads whichever is targeted now.
    const target = await runProgram("cf", ["target"], options).catch(unresolved);
    for (const [label, wanted] of Object.entries({ "api endpoint": apiEndpoint, org, space })) {
      const actual = new RegExp(`^${label}:(.*)$`, "im").exec(target)?.[1];
      if (wanted && comparable(actual) !== comparable(wanted)) {
        throw connectionError(
          `${binding} belongs to the ${label} ${wanted}, but cf targets ${actual?.trim() || "none"}.`,
          [`Run ${login}`],
        );
      }
    }
    return cfServiceKey(instance, key, options).catch(unresolved);
  }
}
