import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { connectionError } from "../config.ts";
import { isObject, type Json, parseJson } from "./text-file.ts";

const KEY_LIFETIME_MS = 10 * 60_000;
const CF_TIMEOUT_MS = 30_000;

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
    if (!instance || [instance, key].some((name) => name.startsWith("-")))
      throw connectionError(`${binding} names no valid cf instance and key.`);
    const login = `cf login${apiEndpoint ? ` -a ${apiEndpoint}` : ""}${org ? ` -o ${org}` : ""}${space ? ` -s ${space}` : ""}`;
    const cf = async (...args: string[]): Promise<string> => {
      // The labels of `cf target` are read below, so they have to be English and plain.
      const env = { ...this.#env, LC_ALL: "en_US.UTF-8", CF_COLOR: "false", CF_TRACE: "false" };
      try {
        return (await promisify(execFile)("cf", args, { env, timeout: CF_TIMEOUT_MS })).stdout;
      } catch (error) {
        const { code, stderr = "" } = error as { code?: string; stderr?: string };
        if (code === "ENOENT")
          throw connectionError(`${binding} needs the cf program, which is not on the PATH.`, [
            "Install the Cloud Foundry CLI, or save the service key and name it as connectionFile.",
          ]);
        throw connectionError(`${binding} cannot be resolved: cf ${args[0]} failed. ${stderr.trim().slice(0, 300)}`, [
          `The cf login may have expired: run ${login}`,
        ]);
      }
    };
    // Spaces often share instance names, and `cf` reads whichever is targeted now.
    const target = await cf("target");
    for (const [label, wanted] of Object.entries({ "api endpoint": apiEndpoint, org, space })) {
      const actual = new RegExp(`^${label}:(.*)$`, "im").exec(target)?.[1];
      if (wanted && comparable(actual) !== comparable(wanted)) {
        throw connectionError(
          `${binding} belongs to the ${label} ${wanted}, but cf targets ${actual?.trim() || "none"}.`,
          [`Run ${login}`],
        );
      }
    }
    const output = await cf("service-key", instance, key);
    const parsed = parseJson(output.slice(output.indexOf("{")), `The cf service key ${key} of ${instance}`);
    return isObject(parsed.credentials) ? parsed.credentials : parsed;
  }
}
