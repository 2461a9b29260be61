import type { Step, Table } from "@hana-mcp/command";

/** The next step of a listing whose rows start with a schema and a name: a closer look at the first. */
export function openFirst(command: string, parameter: string): (table: Pick<Table, "rows">) => Step[] {
  return ({ rows }) =>
    rows
      .slice(0, 1)
      .map(([schema, name]) => ({ why: `Look at ${name}.`, command, args: { schema, [parameter]: name } }));
}
