import {
  type DatabaseError,
  is,
  isName,
  type MissingName,
  type ObjectName,
  objectNameAt,
  quoteName,
  type Token,
  tokenize,
} from "@hana-mcp/command";

const BEFORE_TABLE = ["FROM", "JOIN", "INTO", "UPDATE", "UPSERT", "TABLE", "USING"];
const ENDS_FROM = ["SELECT", "WHERE", "GROUP", "ORDER", "SET", "HAVING"];

/** The tables that a statement names. */
export function tablesIn(tokens: readonly Token[]): ObjectName[] {
  const inFrom: boolean[] = [];
  return tokens.flatMap((token, at) => {
    if (is(token, "FROM", ...ENDS_FROM)) inFrom[token.depth] = token.value === "FROM";
    if (is(token, "(")) inFrom[token.depth + 1] = false;
    const follows = is(token, ...BEFORE_TABLE) || (is(token, ",") && inFrom[token.depth]);
    return (follows && objectNameAt(tokens, at + 1)) || [];
  });
}

/** The name that HANA did not find: the one that its message repeats, and of those the nearest to its position. */
export function missingNameIn({ code, message, sql = "" }: DatabaseError): MissingName | undefined {
  const tokens = tokenize(sql);
  const position = Number(/\(at pos (\d+)\)/.exec(message)?.[1] ?? 0);
  const detail = `${message.slice(message.indexOf(":"))} `;
  const repeated = (name: string): boolean =>
    [" ", "."].some((before) => [" ", ":"].some((after) => detail.includes(before + name + after)));
  const nearest = <Item extends { start: number; end: number }>(items: Item[]): Item | undefined => {
    const gap = ({ start, end }: Item): number => Math.max(start - position, position - end + 1, 0);
    return items.sort((a, b) => gap(a) - gap(b))[0];
  };
  if (code === 260) {
    const column = nearest(
      tokens.filter((token, at) => isName(token) && repeated(token.value) && !is(tokens[at + 1], ".")),
    );
    return column && { kind: "column", name: quoteName(column.value), among: [] };
  }
  const table = nearest(tablesIn(tokens).filter(({ schema, name }) => repeated(code === 362 ? (schema ?? "") : name)));
  if (!table) return undefined;
  const schema = table.schema === undefined ? undefined : quoteName(table.schema);
  return code === 362 ? { kind: "schema", name: schema ?? "" } : { kind: "table", schema, name: quoteName(table.name) };
}
