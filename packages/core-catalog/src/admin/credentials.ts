import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import {
  CommandError,
  type Database,
  type Files,
  messageOf,
  nodeCrypto,
  param,
  parameterError,
} from "@hana-mcp/command";
import type * as z from "zod";

export interface CredentialFile {
  path: string;
  overwrite: boolean;
  content: object;
}

export const OWNER_ONLY = { credentials: true, mode: 0o600 } as const;

/** Random, after a start that gives every kind of character that a password layout can ask for. */
export function generatePassword(): string {
  return `Aa1_${nodeCrypto().randomBytes(24).toString("base64url").replaceAll("-", "_")}`;
}

export const fileParameters = (
  byDefault: string,
): { output: z.ZodOptional<z.ZodString>; overwrite: ReturnType<typeof param.overwrite> } => ({
  output: param.name(`File for the generated passwords, named default-env*.json; default: ${byDefault}`).optional(),
  overwrite: param.overwrite(),
});

export const fileNameFor = (name: string): string => `default-env-user-${name.replace(/[^\w-]/g, "_")}.json`;

export function hanaServiceEntry(name: string, credentials: Record<string, unknown>): object {
  return { name, label: "hana", tags: ["hana", "database", "relational"], credentials };
}

/** The `VCAP_SERVICES` entry by which a tool logs on to the same database with other credentials. */
export async function serviceEntry(db: Database, name: string, credentials: Record<string, unknown>): Promise<object> {
  const { host, port, encrypt, database } = await db.target();
  return hanaServiceEntry(name, { host, port, encrypt, databaseName: database, ...credentials });
}

export async function checkCredentialFile(
  files: Files,
  { path, overwrite }: Omit<CredentialFile, "content">,
): Promise<string> {
  const real = await files.writable(path, { credentials: true, overwrite: true });
  if (!files.isExcluded(real))
    throw parameterError(
      `${path} could be read back through this server. Give the passwords a file named default-env*.json.`,
    );
  // Keys, destinations and the audit log are protected too, and are not for a caller to replace.
  if (!/^(default-env.*\.json|\.env(\..+)?)$/.test(basename(real)))
    throw parameterError(`${path} is no name for a connection file. Choose default-env*.json or .env.`);
  if (!overwrite && existsSync(real))
    throw parameterError(`${real} exists already, and its credentials would be lost. Nothing was changed.`, {
      next: [
        { why: "Save to another file.", args: { output: "default-env-<name>.json" } },
        { why: "Replace it.", args: { overwrite: true } },
      ],
    });
  return real;
}

function withNote(error: unknown, note: string): CommandError {
  if (!(error instanceof CommandError))
    return new CommandError({ category: "CONNECTION_ERROR", message: messageOf(error), causes: [note] });
  const { category, code, message, causes, next, details } = error;
  return new CommandError({ category, code, message, causes: [...causes, note], next, details });
}

/**
 * Runs `work` once the passwords are on disk under a temporary name, so that a full disk creates no user. If it fails
 * after it `madeUser`, the file is still kept, unless that would replace credentials that work by ones that may not.
 */
export async function savingCredentials(
  files: Files,
  file: CredentialFile,
  work: () => Promise<void>,
  madeUser: () => boolean,
): Promise<void> {
  const options = { ...OWNER_ONLY, overwrite: file.overwrite };
  const replaces = existsSync(await files.writable(file.path, options));
  let failure: unknown;
  const fill = async (temporary: string): Promise<void> => {
    await writeFile(temporary, `${JSON.stringify(file.content, undefined, 2)}\n`);
    await work().catch((error: unknown) => {
      if (!madeUser()) throw error;
      if (replaces)
        throw withNote(error, `${file.path} is unchanged, so the new users' passwords are lost: drop those users.`);
      failure = error;
    });
  };
  const real = await files.write(file.path, fill, options);
  if (failure) throw withNote(failure, `The passwords of the users that were created are in ${real}.`);
}
