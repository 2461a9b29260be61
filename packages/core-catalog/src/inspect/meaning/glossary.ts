import { readFile } from "node:fs/promises";
import { type Context, parameterError } from "@hana-mcp/command";
import * as z from "zod";

export interface ColumnMeaning {
  description?: string;
  /** Codes and what each stands for. */
  values?: Record<string, unknown>;
}

export interface GlossaryEntry {
  /** The key in upper case: `TABLE`, `SCHEMA.TABLE` or `DATABASE.SCHEMA.TABLE`. */
  key: string;
  description?: string;
  /** By name in upper case. */
  columns: Map<string, ColumnMeaning>;
}

export interface Glossary {
  entries: GlossaryEntry[];
  /** The most specific entry for a table. */
  entryOf(table: { schema: string; name: string }): GlossaryEntry | undefined;
}

function fileShape() {
  const text = z.string().nullish();
  const codes = z.record(z.string(), z.unknown()).nullish();
  const column = z.object({ description: text, meaning: text, values: codes, enum: codes });
  return z.object({
    tables: z.record(z.string(), z.object({ description: text, columns: z.record(z.string(), column).nullish() })),
  });
}

async function readEntries(path: string): Promise<GlossaryEntry[]> {
  // The parser's own message would quote the file.
  const unusable = (fault: string): Error => parameterError(`The glossary that --semantics names ${fault}.`);
  const content: unknown = await readFile(path)
    .then((bytes) => JSON.parse(new TextDecoder().decode(bytes)))
    .catch((error: NodeJS.ErrnoException) => {
      throw unusable(error.code ? `cannot be read (${error.code})` : "is not valid JSON");
    });
  const { data, error } = fileShape().safeParse(content);
  if (!data)
    throw unusable(
      `has the wrong shape at ${error.issues[0]?.path.join(".") || "its top"}: ${error.issues[0]?.message}`,
    );
  return Object.entries(data.tables).map(([key, table]) => ({
    key: key.toUpperCase(),
    description: table.description ?? undefined,
    columns: new Map(
      Object.entries(table.columns ?? {}).map(([name, column]) => [
        name.toUpperCase(),
        {
          description: column.description ?? column.meaning ?? undefined,
          values: column.values ?? column.enum ?? undefined,
        },
      ]),
    ),
  }));
}

/** Read at each call, so that an edit shows at once. Empty if the server has none. */
export async function loadGlossary({ settings, db }: Pick<Context, "settings" | "db">): Promise<Glossary> {
  if (!settings.semantics) return { entries: [], entryOf: () => undefined };
  const [entries, { databaseName }] = await Promise.all([readEntries(settings.semantics), db.facts()]);
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));
  return {
    entries,
    entryOf: ({ schema, name }) =>
      [`${databaseName}.${schema}.${name}`, `${schema}.${name}`, name]
        .map((key) => byKey.get(key.toUpperCase()))
        .find(Boolean),
  };
}

export function meaningText({ description, values = {} }: ColumnMeaning = {}): string | undefined {
  const codes = Object.entries(values).map(
    ([code, label]) => `${code} = ${typeof label === "string" ? label : JSON.stringify(label)}`,
  );
  return [description, codes.length > 0 && `(${codes.join("; ")})`].filter(Boolean).join(" ") || undefined;
}
