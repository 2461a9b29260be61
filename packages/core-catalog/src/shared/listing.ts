import {
  type Command,
  type Database,
  type Definition,
  defineCommand,
  nameMatches,
  param,
  type Sql,
  schemaMatches,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";
import { assertSchemaExists } from "./schemas.ts";

/** A parameter of a listing, and the condition that its value stands for. */
export interface Filter<Type extends z.ZodType = z.ZodType> {
  type(): Type;
  condition(value: z.output<Type>): Sql | false | undefined;
  namesSchema?: boolean;
}

export function filter<Type extends z.ZodType>(type: () => Type, condition: Filter<Type>["condition"]): Filter<Type> {
  return { type, condition };
}

export function inSchema(column = "SCHEMA_NAME"): Filter<ReturnType<typeof param.schema>> {
  return { ...filter(param.schema, (typed) => schemaMatches(sql.raw(column), typed)), namesSchema: true };
}

export function byName(column: string, what: string): Filter<ReturnType<typeof param.pattern>> {
  return filter(
    () => param.pattern(what),
    (typed) => nameMatches(sql.raw(column), typed),
  );
}

type Input<Filters extends Record<string, Filter>> = z.ZodObject<
  { [Key in keyof Filters]: ReturnType<Filters[Key]["type"]> } & ReturnType<typeof param.paging>
>;

export interface Listing<Name extends string, Filters extends Record<string, Filter>>
  extends Omit<Definition<Name, Input<Filters>, Table>, "input" | "run" | "effect"> {
  /** These four are our own SQL, never the caller's. */
  columns: string;
  from: string;
  where?: string;
  /** It has to order the rows fully, or pages may overlap. */
  orderBy: string;
  filters: Filters;
}

/** A page of a listing. Where it is empty, the schema is checked, so that a misspelt one fails. */
export async function pageInSchema(db: Database, schema: string | undefined, statement: Sql): Promise<Table> {
  const table = await db.page(statement);
  if (table.rows.length === 0) await assertSchemaExists(db, schema);
  return table;
}

/** A command that lists the rows of a system view: one statement, filtered and paged in the database. */
export function defineListing<const Name extends string, Filters extends Record<string, Filter>>(
  listing: Listing<Name, Filters>,
): Command<Name, z.input<Input<Filters>>, Table> {
  const { columns, from, where, orderBy, filters, ...definition } = listing;
  const entries = Object.entries(filters);
  return defineCommand<Name, Input<Filters>, Table>({
    ...definition,
    effect: "read",
    input: () =>
      z.object({
        ...Object.fromEntries(entries.map(([key, each]) => [key, each.type()])),
        ...param.paging(),
      }) as Input<Filters>,
    run(args: Record<string, unknown>, { db }) {
      const conditions = sql.where(
        where !== undefined && sql.raw(where),
        ...entries.map(([key, each]) => each.condition(args[key])),
      );
      const schemaKey = entries.find(([, each]) => each.namesSchema)?.[0];
      return pageInSchema(
        db,
        schemaKey && (args[schemaKey] as string | undefined),
        sql`SELECT ${sql.raw(columns)} FROM ${sql.raw(from)} ${conditions} ORDER BY ${sql.raw(orderBy)}`,
      );
    },
  });
}
