import { parameterError, type Sql, sql } from "@hana-mcp/command";

const CLASS_PROPERTIES: readonly string[] = [
  "PRIORITY",
  "STATEMENT TIMEOUT",
  "STATEMENT MEMORY LIMIT",
  "STATEMENT THREAD LIMIT",
  "TOTAL STATEMENT MEMORY LIMIT",
  "TOTAL STATEMENT THREAD LIMIT",
  "WRITE TRANSACTION LIFETIME",
  "IDLE CURSOR LIFETIME",
  "ADMISSION CONTROL REJECT CPU THRESHOLD",
  "ADMISSION CONTROL REJECT MEMORY THRESHOLD",
  "ADMISSION CONTROL QUEUE CPU THRESHOLD",
  "ADMISSION CONTROL QUEUE MEMORY THRESHOLD",
];

const EXACT_PROPERTIES = ["USER NAME", "USERGROUP NAME", "SCHEMA NAME", "OBJECT NAME"];

const MAPPING_PROPERTIES: readonly string[] = [
  ...EXACT_PROPERTIES,
  "APPLICATION NAME",
  "APPLICATION USER NAME",
  "APPLICATION COMPONENT NAME",
  "APPLICATION COMPONENT TYPE",
  "APPLICATION SOURCE",
  "APPLICATION TENANT NAME",
  "XS APPLICATION USER NAME",
  "CLIENT",
];

export interface Change {
  verb: "CREATE" | "ALTER";
  workloadClass: string;
  set: Record<string, string | number>;
  unset: readonly string[];
}

function propertyMeant(typed: string, known: readonly string[]): string {
  const key = typed.trim().toUpperCase().replaceAll("_", " ");
  if (!known.includes(key)) throw parameterError(`${typed} is not among the properties: ${known.join(", ")}.`);
  return key;
}

const pairsOf = ({ set }: Change, known: readonly string[]): [string, string][] =>
  Object.entries(set).map(([key, value]) => [propertyMeant(key, known), String(value)]);

function propertyList(pairs: readonly [string, string][], { unset, verb }: Change, known: readonly string[]): Sql[] {
  if (unset.length > 0 && verb === "CREATE") throw parameterError("unset applies only to the action alter.");
  const unsets = unset.map((key) => sql.literal(propertyMeant(key, known)));
  const sets = pairs.map(([key, value]) => sql`${sql.literal(key)} = ${sql.literal(value)}`);
  return [
    ...(unsets.length ? [sql`UNSET ${sql.join(unsets)}`] : []),
    ...(sets.length ? [sql`SET ${sql.join(sets)}`] : []),
  ];
}

export function classStatements(change: Change, enabled: boolean | undefined): Sql[] {
  const pairs = pairsOf(change, CLASS_PROPERTIES);
  for (const [key, value] of pairs) {
    const [form, words] =
      key === "PRIORITY"
        ? [/^\d$/, "0 to 9"]
        : key.endsWith("LIMIT")
          ? [/^\d+%?$/, "a whole number (GB or threads) or a percentage"]
          : [/^\d+$/, "a whole number"];
    if (!form.test(value)) throw parameterError(`${key} takes ${words}, not "${value}".`);
  }
  const head = sql`${sql.raw(change.verb)} WORKLOAD CLASS ${sql.id(change.workloadClass)}`;
  const properties = propertyList(pairs, change, CLASS_PROPERTIES);
  const state = enabled === undefined ? [] : [sql.raw(enabled ? "ENABLE" : "DISABLE")];
  if (change.verb === "CREATE") return [sql.join([head, ...properties, ...state], " ")];
  // ALTER takes properties or a state, not both.
  const statements = [properties, state]
    .filter((clauses) => clauses.length)
    .map((clauses) => sql.join([head, ...clauses], " "));
  if (statements.length === 0) throw parameterError("Nothing to change: give properties, priority, unset or enabled.");
  return statements;
}

export function mappingStatement(change: Change, mapping: string): Sql {
  const given = pairsOf(change, MAPPING_PROPERTIES);
  if (given.length === 0 && change.verb === "CREATE")
    throw parameterError("A mapping needs properties that say which sessions it matches, such as APPLICATION NAME.");
  const isPrefix = ([, value]: [string, string]): boolean => /[*%]$/.test(value);
  const exact = given.find((pair) => isPrefix(pair) && EXACT_PROPERTIES.includes(pair[0]));
  if (exact) throw parameterError(`${exact[0]} takes no wildcard.`);
  const pairs = given.map(([key, value]): [string, string] => [key, value.replace(/\*$/, "%")]);
  const head = sql`${sql.raw(change.verb)} WORKLOAD MAPPING ${sql.id(mapping)} WORKLOAD CLASS ${sql.id(change.workloadClass)}`;
  return sql.join(
    [head, ...propertyList(pairs, change, MAPPING_PROPERTIES), ...(pairs.some(isPrefix) ? [sql`WITH WILDCARD`] : [])],
    " ",
  );
}
