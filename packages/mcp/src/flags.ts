import { closeSync, openSync, statSync } from "node:fs";
import { delimiter } from "node:path";
import { parseArgs } from "node:util";
import type { HanaOptions } from "@hana-mcp/runtime";

export interface Flag {
  help: string;
  /** What its value is called in the help. Left out: it is a switch. DIR has to exist, and N is a number. */
  value?: string;
  repeats?: boolean;
  choices?: readonly string[];
}

type Value<Spec extends Flag> = Spec extends { repeats: true }
  ? string[]
  : Spec extends { value: "N" }
    ? number
    : Spec extends { value: string }
      ? string
      : boolean;
export type Flags<Specs extends Record<string, Flag>> = { [Name in keyof Specs]?: Value<Specs[Name]> };

export class FlagError extends Error {}

export const COMMON_FLAGS = {
  demo: { help: "start a sandbox with demo data and connect to it" },
  "allow-write": { help: "commands may change data and schema objects" },
  "allow-admin": { help: "also users, grants, HDI containers, system settings and cloud instances" },
  "write-to": { value: "NAME", repeats: true, help: "narrow those two to these destinations or HOST[:PORT]s" },
  "allow-production": { help: "needed as well to change a production database" },
  "no-row-data": { help: "structure, counts and monitoring only; free SQL is refused" },
  "allow-path": { value: "DIR", repeats: true, help: "where files may be read and written" },
  exclude: { value: "GLOB", repeats: true, help: "more files that are never read or written" },
  "allow-host": { value: "HOST[:PORT]", repeats: true, help: "databases that a caller may name directly" },
  destinations: { value: "DIR", help: "named connections: NAME.json or NAME.env" },
  destination: { value: "NAME", help: "the destination that is the default database" },
  toolsets: { value: "LIST", repeats: true, choices: ["hana", "workspace", "shell"], help: "default hana" },
  docs: { value: "DIR", repeats: true, help: "more Markdown to search" },
  semantics: { value: "FILE", help: "a glossary of tables and columns" },
  "embedding-url": { value: "URL", help: "an OpenAI-compatible embeddings endpoint for the workspace index" },
  "embedding-model": { value: "NAME", help: "its model" },
  driver: { value: "NAME", choices: ["hana-client", "hdb"], help: "default hana-client" },
  timeout: { value: "N", help: "seconds that a statement may run; default 45" },
  full: { help: "list one tool per command" },
  name: { value: "NAME", help: "the server's name" },
  "log-level": { value: "LEVEL", choices: ["debug", "info", "warning", "warn", "error"], help: "logs go to stderr" },
  "audit-log": { value: "FILE", help: "append one JSON line per call" },
  help: { help: "show this" },
  version: { help: "show the version" },
} as const satisfies Record<string, Flag>;

const variableOf = (name: string): string => `HANA_MCP_${name.replaceAll("-", "_").toUpperCase()}`;

function fromVariable(
  name: string,
  { value, repeats }: Flag,
  text: string | undefined,
): string | string[] | boolean | undefined {
  if (!text || name === "help" || name === "version") return undefined;
  if (value) return repeats ? text.split(value === "DIR" ? new RegExp(`[,${delimiter}]`) : ",").filter(Boolean) : text;
  if (!/^(true|1|yes|on|false|0|no|off)$/i.test(text)) throw new FlagError(`${variableOf(name)} takes true or false.`);
  return /^(true|1|yes|on)$/i.test(text);
}

function checked(name: string, { value: kind, choices }: Flag, text: string): string | number {
  if (choices && !choices.includes(text)) throw new FlagError(`--${name} takes ${choices.join(", ")}; not ${text}.`);
  if (kind === "DIR" && !statSync(text, { throwIfNoEntry: false })?.isDirectory())
    throw new FlagError(`--${name} ${text} is not a folder.`);
  if (kind === "N" && !/^\d+(\.\d+)?$/.test(text)) throw new FlagError(`--${name} takes a number; not ${text}.`);
  return kind === "N" ? Number(text) : text;
}

/** Each flag can also be set by a `HANA_MCP_*` variable, over which the flag wins. */
export function parseFlags<Specs extends Record<string, Flag>>(
  specs: Specs,
  args: string[],
  env: NodeJS.ProcessEnv,
): Flags<Specs> {
  const options = Object.entries(specs).map(
    ([name, { value, repeats = false }]) => [name, { type: value ? "string" : "boolean", multiple: repeats }] as const,
  );
  let given: Record<string, unknown>;
  try {
    given = parseArgs({ args, options: Object.fromEntries(options) }).values;
  } catch (error) {
    throw new FlagError(`${(error as Error).message.split(". ")[0]}. See --help.`);
  }
  const flags = Object.entries(specs).map(([name, spec]) => {
    const value = given[name] ?? fromVariable(name, spec, env[variableOf(name)]);
    if (!Array.isArray(value)) return [name, typeof value === "string" ? checked(name, spec, value) : value];
    const items = spec.value === "LIST" ? value.join(",").split(",") : (value as string[]);
    return [name, items.map((item) => checked(name, spec, item.trim()))];
  });
  return Object.fromEntries(flags) as Flags<Specs>;
}

export function flagHelp(specs: Record<string, Flag>): string {
  const lines = Object.entries(specs).map(([name, { value = "", help, choices, repeats }]) => {
    const detail = `${choices ? `${choices.join(", ")}; ` : ""}${help}${repeats && value !== "LIST" ? " (repeats)" : ""}`;
    return `  ${`--${name} ${value}`.padEnd(26)}${detail}`;
  });
  return `${lines.join("\n")}\n\nEach flag has a variable: HANA_MCP_ALLOW_WRITE=true, HANA_MCP_ALLOW_HOST=a,b and so on.`;
}

/** The runtime's options. What would fail only at the first call fails here. */
export function hanaOptionsOf(flags: Flags<typeof COMMON_FLAGS>): HanaOptions {
  if (flags.destination && !flags.destinations) throw new FlagError("--destination needs --destinations DIR.");
  if (flags.destination && flags.demo)
    throw new FlagError("--demo and --destination both name the default database. Choose one.");
  if (flags.timeout === 0) throw new FlagError("--timeout takes a number above 0.");
  try {
    if (flags["audit-log"]) closeSync(openSync(flags["audit-log"], "a", 0o600));
  } catch (error) {
    throw new FlagError(`--audit-log cannot be written: ${(error as Error).message}`);
  }
  return {
    allowWrite: flags["allow-write"],
    allowAdmin: flags["allow-admin"],
    allowProduction: flags["allow-production"],
    writeTo: flags["write-to"],
    noRowData: flags["no-row-data"],
    allowPaths: flags["allow-path"],
    allowHosts: flags["allow-host"],
    exclude: flags.exclude,
    destinations: flags.destinations,
    destination: flags.destination,
    toolsets: flags.toolsets as HanaOptions["toolsets"],
    docs: flags.docs,
    semantics: flags.semantics,
    embeddingUrl: flags["embedding-url"],
    embeddingModel: flags["embedding-model"],
    driver: flags.driver as HanaOptions["driver"],
    timeout: flags.timeout,
    full: flags.full,
    logLevel: flags["log-level"]?.replace(/^warn$/, "warning") as HanaOptions["logLevel"],
    auditLog: flags["audit-log"],
  };
}
