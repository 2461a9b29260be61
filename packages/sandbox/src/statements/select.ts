import type { Compiler } from "../sql/compiler.ts";
import { query } from "../sql/query.ts";
import { FunctionCode, type Plan } from "./plan.ts";

export function skipHints({ tokens }: Compiler): void {
  if (tokens.accept("WITH HINT")) tokens.skip();
}

export function select(compiler: Compiler): Plan {
  const { tokens, session } = compiler;
  const { sql, columns } = query(compiler);
  const locks = tokens.accept("FOR UPDATE NOWAIT", "FOR UPDATE", "FOR SHARE LOCK") !== undefined;
  skipHints(compiler);
  const text = compiler.finish(sql);
  return {
    functionCode: locks ? FunctionCode.selectForUpdate : FunctionCode.select,
    parameters: compiler.parameters,
    columns,
    writes: locks || compiler.writes,
    run: async ([values = []]) => ({
      resultSets: [{ columns, cursor: await session.query(text, values, compiler.tables) }],
    }),
  };
}
