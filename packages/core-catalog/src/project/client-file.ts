import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { type CommandError, isRecord, type Launch, parameterError } from "@hana-mcp/command";
import { realPathOf, writeAtomically } from "@hana-mcp/path-guard";
import type { ParseError } from "jsonc-parser";
import { type ClientName, clientsOn, type Machine } from "./clients.ts";

type Entry = Record<string, unknown>;

export const DEFAULT_SERVER_NAME = "hana-mcp";

export interface Installation {
  client: ClientName;
  file: string;
  inProject: boolean;
  change: "add" | "update" | "none";
  entry: Entry;
  write(): Promise<void>;
}

const broken = (file: string, fault: string): CommandError => parameterError(`${file} ${fault}. It was left as it is.`);

async function textOf(file: string): Promise<string> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    if (code !== "ENOENT") throw broken(file, `cannot be read (${code})`);
    return new Uint8Array();
  });
  const text = (await import("@exodus/bytes/encoding-lite.js")).legacyHookDecode(bytes, "utf-8");
  if (text.includes("\uFFFD")) throw broken(file, "is not UTF-8, and would lose characters");
  return text;
}

/** The error gives the line and none of the text, which may be another server's password. */
async function serversInText(text: string, key: string, file: string): Promise<Entry> {
  const errors: ParseError[] = [];
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  const { parse } = await import("jsonc-parser");
  const [settings = {}] = [parse(text, errors, options) as unknown];
  if (errors[0]) throw broken(file, `is not valid JSON at line ${text.slice(0, errors[0].offset).split("\n").length}`);
  const { [key]: servers = {} } = isRecord(settings) ? settings : { [key]: null };
  if (!isRecord(servers)) throw broken(file, `is not an object with an object ${key}`);
  return servers;
}

export const serversIn = async (file: string, key: string): Promise<Entry> =>
  serversInText(await textOf(file), key, file);

/** Works out the edit of one client's file. Of an entry that is there, only the program and its arguments change. */
export async function planInstallation(
  { client, name, global, launch }: { client: ClientName; name: string; global: boolean; launch: Launch },
  machine: Machine,
): Promise<Installation> {
  if (launch.args.some((word) => /:\/\/[^/]*@|:\/\/.*\?/.test(word)))
    throw parameterError(
      "An address among the flags has a user or a query, which may be a secret. It is not written to a file.",
    );
  const { key, user, project, typed } = clientsOn(machine)[client];
  const inProject = !global && project !== undefined;
  // A link, as from a repository of dotfiles, stays a link.
  const file = realPathOf(inProject ? project : user);
  const before = await textOf(file);
  const servers = await serversInText(before, key, file);
  const old = Object.hasOwn(servers, name) ? servers[name] : undefined;
  if (old !== undefined && !(isRecord(old) && typeof old.command === "string"))
    throw broken(file, `has an entry ${name} that starts no program; choose another name`);
  const entry = { ...(typed && { type: "stdio" }), ...launch };
  const holdsEntry = (found: unknown): boolean => isDeepStrictEqual(found, { ...old, ...entry });

  const { applyEdits, modify } = await import("jsonc-parser");
  const indent = /^[ \t]+(?=")/m.exec(before)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  // Added at the start, a key never comes between a value and the comment after it.
  const set = (text: string, path: string[], value: unknown): string =>
    applyEdits(text, modify(text, path, value, { formattingOptions, getInsertionIndex: () => 0 }));
  const after = old
    ? Object.entries(entry).reduce((text, [field, value]) => set(text, [key, name, field], value), before)
    : set(before.trim() ? before : "{}\n", [key, name], entry);
  if (!holdsEntry((await serversInText(after, key, file))[name])) throw broken(file, `has ${key} or ${name} twice`);
  return {
    client,
    file,
    inProject,
    change: holdsEntry(old) ? "none" : old ? "update" : "add",
    entry,
    async write() {
      // A client may have saved its file while the user was being asked.
      if ((await textOf(file)) !== before) throw broken(file, "has changed meanwhile; try again");
      await writeAtomically(file, after, { overwrite: true });
    },
  };
}
