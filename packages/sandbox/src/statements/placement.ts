import type { Partitioning, Table } from "../catalog/objects.ts";
import type { Compiler } from "../sql/compiler.ts";
import type { Tokens } from "../sql/tokens.ts";
import { readColumn } from "./change.ts";

function readRange(tokens: Tokens): Partitioning["parts"][number] {
  const bound = (): string => (tokens.peek().kind === "string" ? tokens.take("string") : String(tokens.integer()));
  tokens.expect("PARTITION");
  if (tokens.accept("OTHERS")) return {};
  if (tokens.accept("VALUE =", "VALUES =")) return { min: bound() };
  const [min, , max] = [bound(), tokens.expect("<= VALUES <"), bound()];
  return { min, max };
}

/** Reads what follows PARTITION BY: one level of hash, range or round-robin partitions. */
export function readPartitioning(compiler: Compiler, table: Table): Partitioning {
  const { tokens } = compiler;
  const from = tokens.at - 2;
  const type = tokens.expect("HASH", "RANGE", "ROUNDROBIN");
  const columns = type === "ROUNDROBIN" ? [] : tokens.parenthesizedList(() => readColumn(compiler, table));
  if (type !== "RANGE") tokens.expect("PARTITIONS");
  const parts =
    type === "RANGE"
      ? tokens.parenthesizedList(() => readRange(tokens))
      : Array.from({ length: Math.min(Number(tokens.integer()), 16_000) }, () => ({}));
  return { type, columns, parts, definition: tokens.sourceFrom(from) };
}

/** Reads `GROUP TYPE x GROUP NAME y` and so on, over what the table had. */
export function readGroup(tokens: Tokens, earlier: Table["group"]): Table["group"] {
  let group = earlier;
  while (tokens.accept("GROUP")) {
    const option = tokens.expect("TYPE", "SUBTYPE", "NAME", "LEAD");
    group = { ...group, [option.toLowerCase()]: option === "LEAD" || tokens.name() };
  }
  return group;
}
