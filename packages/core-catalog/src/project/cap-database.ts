import { CommandError, type Files } from "@hana-mcp/command";

/** Where CAP reads its settings, weakest first, each with the path at which they start. */
const SOURCES = { ".cdsrc.json": ["cds"], "package.json": [], ".cdsrc-private.json": ["cds"], ".env": [] };
const DATABASE = /^cds\.requires\.db(?:\.|$)/;

function* leaves(value: unknown, path: readonly string[]): Generator<{ path: readonly string[]; value: unknown }> {
  if (typeof value !== "object" || value === null) return yield { path, value };
  for (const [key, inner] of Object.entries(value)) yield* leaves(inner, [...path, ...key.split(".")]);
}

async function settingsOrNone(files: Files, name: string): Promise<object> {
  try {
    return await files.readSettings(name);
  } catch (error) {
    if (error instanceof CommandError && error.category === "FILE_NOT_FOUND") return {};
    throw error;
  }
}

/** `cds.requires.db` of a CAP project under a profile, by dotted names such as `credentials.host`. */
export async function capDatabase(files: Files, profile: string): Promise<Record<string, string | undefined>> {
  const ranks = ["[development]", `[${profile}]`];
  const found: Record<string, string> = {};
  for (const [name, start] of Object.entries(SOURCES)) {
    const settings = await settingsOrNone(files, name);
    const entries = [...leaves(settings, "cds" in settings ? [] : start)].flatMap(({ path, value }) => {
      const profiles = path.filter((step) => step.startsWith("["));
      const key = path.filter((step) => !profiles.includes(step)).join(".");
      if (!DATABASE.test(key) || profiles.some((each) => !ranks.includes(each))) return [];
      const rank = Math.max(-1, ...profiles.map((each) => ranks.indexOf(each)));
      return { key: key.replace(DATABASE, "") || "kind", value: String(value), rank };
    });
    for (const { key, value } of entries.sort((a, b) => a.rank - b.rank)) found[key] = value;
  }
  return found;
}
