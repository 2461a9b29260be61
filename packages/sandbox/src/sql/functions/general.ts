import { SqlError } from "../../errors.ts";
import type { Compiler } from "../compiler.ts";
import { comparable, convert, type Expr, sqlOf, unify } from "../convert.ts";
import { choice, equals, NULL, textValue } from "../primary.ts";
import { TYPES } from "../types.ts";
import { NOW } from "./dates.ts";
import { constantText, custom, type SqlFunction } from "./define.ts";

const coalesce = (most: number): SqlFunction =>
  custom(2, most, (given) => {
    const args = unify(given);
    return { sql: `coalesce(${sqlOf(args)})`, type: args[0]!.type };
  });

/** One NULL makes the result NULL, where the engine would pass over it. */
const extreme = (name: string): SqlFunction =>
  custom(1, 99, (given) => {
    const args = unify(given.map(comparable));
    return choice(
      [args.map(({ sql }) => `${sql} IS NOT NULL`).join(" AND ")],
      [{ sql: `${name}(${sqlOf(args)})`, type: args[0]!.type }],
    );
  });

const newUuid = (): Expr => ({
  sql: "unhex(replace(CAST(uuid() AS VARCHAR), '-', ''))",
  type: { name: "VARBINARY", length: 16 },
});

export const GENERAL_FUNCTIONS: Record<string, SqlFunction> = {
  COALESCE: coalesce(999),
  IFNULL: coalesce(2),
  NULLIF: custom(2, 2, ([a, b]) => choice([equals(a!, b!)], [NULL, a!])),
  GREATEST: extreme("greatest"),
  LEAST: extreme("least"),
  NEWUID: custom(0, 0, newUuid),
  CURRENT_DATABASE: custom(0, 0, (_, { session }) => textValue(session.database.options.database)),
  MAP: custom(3, 999, ([subject, ...rest]) => {
    const searches = rest.filter((_, at) => at % 2 === 0 && at + 1 < rest.length);
    const results = rest.filter((_, at) => at % 2 === 1 || at + 1 === rest.length);
    return choice(
      searches.map((search) => (search === NULL ? `${subject!.sql} IS NULL` : equals(subject!, search))),
      results,
    );
  }),
  SESSION_CONTEXT: custom(1, 1, ([key], { session }) => {
    const name = constantText(key!);
    if (name === undefined) throw new SqlError(7, "the sandbox needs a session variable's name as a literal");
    const stored = session.variables.get(name);
    return convert(stored === undefined ? NULL : textValue(stored), TYPES.NVARCHAR);
  }),
};

/** Functions that are written without parentheses. The sandbox's clock is in UTC. */
export const SESSION_VALUES: Record<string, (compiler: Compiler) => Expr> = {
  ...Object.fromEntries(
    (["DATE", "TIME", "TIMESTAMP"] as const).flatMap((name) =>
      ["", "UTC"].map((zone) => [`CURRENT_${zone}${name}`, () => convert(NOW, TYPES[name])]),
    ),
  ),
  CURRENT_SCHEMA: ({ session }) => convert(textValue(session.schema), TYPES.NVARCHAR),
  CURRENT_USER: ({ user }) => convert(textValue(user.name), TYPES.NVARCHAR),
  SESSION_USER: ({ session }) => convert(textValue(session.user.name), TYPES.NVARCHAR),
  CURRENT_CONNECTION: ({ session }) => ({ sql: String(session.id), type: TYPES.INTEGER }),
  SYSUUID: newUuid,
};
