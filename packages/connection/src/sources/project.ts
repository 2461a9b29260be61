import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isFile } from "./text-file.ts";

export interface Bounds {
  home: string;
  /** Whether a folder or file may be looked at. */
  admits(path: string): boolean;
}

export function fileNames(admin: boolean | undefined): string[] {
  return admin ? ["default-env-admin.json"] : [".cdsrc-private.json", "default-env.json", ".env"];
}

/** The files that could describe a project's connection, nearest first. */
export function* candidateFiles(
  project: string,
  admin: boolean | undefined,
  { home, admits }: Bounds,
): Generator<string> {
  const filesIn = (folder: string): string[] =>
    fileNames(admin)
      .map((name) => join(folder, name))
      .filter((path) => isFile(path) && admits(path));
  yield* filesIn(project);
  yield* filesIn(join(project, "db"));
  for (let folder = project; !existsSync(join(folder, ".git")) && folder !== home; ) {
    const parent = dirname(folder);
    if (parent === folder || parent === home || !admits(parent)) return;
    yield* filesIn((folder = parent));
  }
}
