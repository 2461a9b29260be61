import { type Cell, classify, is, isName, objectNameAt, Sql, type Statement, type Token } from "@hana-mcp/command";

/** With one of these, the rows that change are not simply those that the filter matches. */
const OTHER_FORMS = ["FROM", "TOP", "CURRENT", "PORTION", "LIMIT"];

/** A query that counts the rows which a plain UPDATE or DELETE would touch. Nothing for any other statement. */
export function countOfMatchingRows({ text, tokens }: Statement, values: readonly Cell[]): Sql | undefined {
  const from = is(tokens[0], "UPDATE") ? 1 : is(tokens[0], "DELETE") && is(tokens[1], "FROM") ? 2 : undefined;
  const table = from && objectNameAt(tokens, from);
  if (!table) return undefined;
  const outer = tokens.slice(from).filter(({ depth }) => depth === 0);
  if (outer.some((token) => is(token, ...OTHER_FORMS))) return undefined;
  const clause = outer.find((token) => is(token, "SET", "WHERE"));
  const alias = outer.filter(({ start }) => start >= table.end && start < (clause?.start ?? Infinity));
  if (alias.length > 2 || !alias.every(isName)) return undefined;
  const where = outer.find((token) => is(token, "WHERE"))?.start ?? text.length;
  const isAssigned = (token: Token): boolean => is(token, "?") && token.start < where;
  const query = `SELECT COUNT(*) FROM ${text.slice(table.start, (alias.at(-1) ?? table).end)} ${text.slice(where)}`;
  return classify(query).kind === "query" ? new Sql(query, values.slice(tokens.filter(isAssigned).length)) : undefined;
}
