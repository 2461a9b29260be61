import { existsSync } from "node:fs";
import { type Context, param, type Step } from "@hana-mcp/command";
import * as z from "zod";
import { checkCredentialFile, OWNER_ONLY } from "../admin/credentials.ts";
import { assertLocal } from "../shared/local.ts";

export interface Saved {
  file: string;
  dryRun?: boolean;
}

export const outputParameters = (byDefault: string) => ({
  output: z.string().min(1).default(byDefault).describe("File to write, which only its owner can read"),
  overwrite: param.overwrite(),
  dryRun: param.dryRun(),
});

export const jsonText = (content: object): string => `${JSON.stringify(content, undefined, 2)}\n`;

/** Checks the file at once, so that a caller can learn of an obstacle before any login is tried. */
export async function credentialFile(
  context: Context,
  { output, overwrite, dryRun }: { output: string; overwrite: boolean; dryRun: boolean },
): Promise<{ save(content: object | string): Promise<Saved> }> {
  assertLocal(context.settings, "connection files");
  const file = await checkCredentialFile(context.files, { path: output, overwrite });
  return {
    async save(content) {
      if (dryRun) return { file, dryRun };
      if (existsSync(file)) await context.confirm({ what: `replace ${file} and the credentials in it` });
      await context.files.write(file, typeof content === "string" ? content : jsonText(content), {
        ...OWNER_ONLY,
        overwrite,
      });
      return { file };
    },
  };
}

export const trySavedFile = ({ file, dryRun }: Partial<Saved>): Step[] =>
  file && !dryRun
    ? [{ why: "Use the saved connection.", command: "status", args: { __projectContext: { connectionFile: file } } }]
    : [];
