import { buffer } from "node:stream/consumers";
import { CommandError } from "@hana-mcp/command";
import { LIMITS, TabularError, type Zip } from "@hana-mcp/tabular";
import * as z from "zod";

export const MANIFEST = "manifest.json";
export const EXTENSION = ".backup";
export const DEFAULT_FOLDER = "backups";
export const BACKUP_TYPES = ["table", "schema", "database"] as const;
export const SIGNATURE = { format: "hana-mcp-backup", version: 1 } as const;

/** Spelt out, and not taken from `TableInfo`, because files keep this shape however the code changes. */
function manifestSchema() {
  const [name, text] = [z.string().min(1), z.string().optional()];
  const names = z.array(name);
  const key = z.object({ name, columns: names });
  const type = z.object({ name, length: z.int().optional(), scale: z.int().optional() });
  const table = z.object({
    schema: name,
    name,
    kind: z.literal("TABLE"),
    type: name,
    comment: text,
    columns: z.array(
      z.object({ name, type, nullable: z.boolean(), default: text, comment: text, generated: text, searchMode: text }),
    ),
    primaryKey: names,
    uniqueKeys: z.array(key),
    checks: z.array(z.object({ name, condition: name })),
    foreignKeys: z.array(
      key.extend({
        parent: key.extend({ schema: name }),
        onDelete: name,
        onUpdate: name,
        enforced: z.boolean(),
        validated: z.boolean().optional(),
      }),
    ),
    indexes: z.array(
      key.extend({ unique: z.boolean(), descending: names, search: z.enum(["FULLTEXT", "FUZZY SEARCH"]).optional() }),
    ),
    data: z.object({ member: z.string().regex(/^data\/\d+\.(?:csv|parquet)$/), rows: z.int().min(0) }).optional(),
  });
  return z.object({
    format: z.literal(SIGNATURE.format),
    version: z.literal(SIGNATURE.version),
    createdAt: z.iso.datetime(),
    database: z.string(),
    backupType: z.enum(BACKUP_TYPES),
    target: z.string(),
    tables: z.array(table),
  });
}

export type Manifest = z.output<ReturnType<typeof manifestSchema>>;
export type SavedTable = Manifest["tables"][number];

function parsed(bytes: Buffer): { format?: unknown; version?: unknown } | undefined {
  try {
    return JSON.parse(bytes.toString()) as object;
  } catch {
    return undefined;
  }
}

export async function readManifest(zip: Zip): Promise<Manifest> {
  const json = zip.sizes.has(MANIFEST) ? parsed(await buffer(zip.read(MANIFEST, LIMITS.rowBytes * 4))) : undefined;
  if (json?.format !== SIGNATURE.format) throw new TabularError("It was not written by the backup command.");
  if (json.version !== SIGNATURE.version)
    throw new CommandError({
      category: "DATA_ERROR",
      message: `The backup has format version ${JSON.stringify(json.version)}, and this server reads version ${SIGNATURE.version}. Update hana-mcp.`,
    });
  const { data, error } = manifestSchema().safeParse(json);
  if (data) return data;
  throw new TabularError(`Its manifest is damaged at ${error.issues[0]!.path.join(".")}.`);
}
