import { CommandError, type Context, messageOf, nodeCrypto, type Session, type Sql, sql } from "@hana-mcp/command";
import { addConstraints, addForeignKeys, createIndexes, createTable, type ParentOf } from "../../shared/ddl.ts";
import { type TableInfo, tableId } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { takeBack } from "../../shared/take-back.ts";
import { insertBatches } from "../load/insert.ts";
import { rejectionError } from "../load/row-source.ts";
import type { Restoration } from "./restore-plan.ts";
import { type Archive, withSavedRows } from "./saved-rows.ts";

export interface Restore {
  archive: Archive;
  parentOf: ParentOf;
  batchSize: number;
  context: Context;
  onRows(table: Restoration, count: number): void;
}

const isNew = ({ action }: Restoration): boolean => action === "create" || action === "recreate";

/** The table that takes the rows. One that is recreated is built under another name, beside the old one. */
function receiver(table: Restoration): TableInfo {
  const { saved, target, existing, action } = table;
  if (!isNew(table)) return existing!;
  // An identity column that is GENERATED ALWAYS would not take its saved values back.
  const columns = saved.columns.map((column) => ({
    ...column,
    generated: column.generated?.replace(/^ALWAYS AS IDENTITY/, "BY DEFAULT AS IDENTITY"),
  }));
  const name =
    action === "create"
      ? target.name
      : `${target.name.slice(0, 100)}_RESTORE_${nodeCrypto().randomBytes(4).toString("hex")}`;
  return { ...saved, ...target, name, columns, uniqueKeys: [], checks: [] };
}

async function naming(table: Restoration, work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof CommandError) || !/^(?:DATA|PARAMETER|COLUMN)_/.test(error.category)) throw error;
    const next =
      table.existing && !isNew(table) ? [{ why: "Restore its definition too.", args: { dropExisting: true } }] : [];
    throw new CommandError({
      category: error.category,
      code: error.code,
      message: `${labelOf(table.target)}: ${error.message}`,
      next,
    });
  }
}

/** Reads every row as a restore would, which also verifies the file's checksums. */
export function verify(table: Restoration, { archive, batchSize }: Restore): Promise<void> {
  const reading = withSavedRows(archive, table.saved, receiver(table), async (source) => {
    let count = 0;
    for await (const { rows, rejected } of source.batches(batchSize)) {
      if (rejected[0]) throw rejectionError(rejected[0]);
      count += rows.length;
    }
    return count;
  });
  return naming(table, reading);
}

function fill(session: Session, table: Restoration, into: TableInfo, restore: Restore): Promise<void> {
  const loading = withSavedRows(restore.archive, table.saved, into, async (source) => {
    let count = 0;
    const onRows = (loaded: number): void => restore.onRows(table, (count = loaded));
    const insertion = { table: into, fields: source.mapping.fields, mode: "append" as const, onRows };
    for await (const _ of insertBatches(session, source.batches(restore.batchSize), insertion));
    return count;
  });
  return naming(table, loading);
}

/** The DDL that follows the commit: the swap of recreated tables, then what refers to names or to other tables. */
function finishingSteps(
  tables: readonly Restoration[],
  receivers: readonly TableInfo[],
  parentOf: ParentOf,
): { swap: Sql[]; rest: Sql[] } {
  const recreated = tables.filter(({ action }) => action === "recreate");
  const fresh = tables.filter(isNew);
  return {
    swap: [
      ...recreated.toReversed().map(({ target }) => sql`DROP TABLE ${tableId(target)}`),
      ...recreated.map(
        (table) => sql`RENAME TABLE ${tableId(receivers[tables.indexOf(table)]!)} TO ${sql.id(table.target.name)}`,
      ),
    ],
    rest: [
      ...fresh.flatMap(({ saved, target }) => [...addConstraints(saved, target), ...createIndexes(saved, target)]),
      ...fresh.flatMap(({ saved, target }) => addForeignKeys(saved, target, parentOf)),
    ],
  };
}

/**
 * Restores the tables together: all their rows in one transaction. Until that is committed, a failure drops what was
 * created and leaves the rest as it was. Returns the keys and indexes that could not be added afterwards.
 */
export async function restoreTogether(tables: readonly Restoration[], restore: Restore): Promise<string[]> {
  const { db } = restore.context;
  const receivers = tables.map(receiver);
  const { swap, rest } = finishingSteps(tables, receivers, restore.parentOf);
  const drops: Sql[] = [];
  try {
    await db.write(async (session) => {
      for (const into of receivers.filter((_, at) => isNew(tables[at]!))) {
        await session.execute(createTable(into));
        drops.push(sql`DROP TABLE ${tableId(into)}`);
      }
      for (const { target, action } of tables.toReversed())
        if (action === "replace") await session.execute(sql`DELETE FROM ${tableId(target)}`);
      for (const [at, table] of tables.entries()) await fill(session, table, receivers[at]!, restore);
    });
  } catch (error) {
    await takeBack(db, drops, error);
    throw error;
  }
  // The rows are committed, so a cancel must not stop these half-way.
  const failures: string[] = [];
  for (const [at, step] of [...swap, ...rest].entries()) {
    try {
      await db.undo((session) => session.execute(step));
    } catch (error) {
      failures.push(`${step.text} failed: ${messageOf(error)}`);
      if (at >= swap.length) continue;
      throw new CommandError({
        category: "SQL_ERROR",
        message: `The rows are loaded into new tables, but ${failures[0]}. Run the remaining statements to finish.`,
        details: { remaining: [...swap.slice(at), ...rest].map(({ text }) => text) },
      });
    }
  }
  return failures;
}
