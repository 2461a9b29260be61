import { type Arguments, passwordsIn } from "@hana-mcp/command";

const SECRET_KEY = /^(password|pwd|token|secret|clientsecret)$/i;
/** Shorter ones would blot out ordinary words. */
const SHORTEST_SECRET = 4;

/** A copy of arguments, at any depth, with `replacement` for each password. */
export function withoutSecrets<Value>(value: Value, replacement?: string): Value {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    SECRET_KEY.test(key) ? replacement : withoutSecrets(item, replacement),
  ]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined)) as Value;
}

/** The secrets that one call has seen, so that no message repeats them. */
export class Secrets {
  readonly #known = new Set<string>();

  add(holder: unknown, depth = 0): void {
    if (typeof holder !== "object" || holder === null || depth > 3) return;
    for (const [key, value] of Object.entries(holder as Arguments)) {
      if (typeof value !== "string") this.add(value, depth + 1);
      else if (SECRET_KEY.test(key) && value.length >= SHORTEST_SECRET) this.#known.add(value);
    }
  }

  /** Learns the passwords that a statement sets, since HANA's syntax errors quote them. */
  addFromSql(text: unknown): void {
    for (const password of typeof text === "string" ? passwordsIn(text) : []) this.add({ password });
  }

  scrub(text: string): string {
    return [...this.#known].reduce((result, secret) => result.replaceAll(secret, "***"), text);
  }
}
