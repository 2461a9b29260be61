import { fitToType, MisfitError, parameterError, plainDecimal, type Sql, sql } from "@hana-mcp/command";
import type { ColumnInfo } from "../../shared/describe-tables.ts";
import { isComparable, type Kind, kindOf } from "../common/columns.ts";
import { anyOf } from "../common/measure.ts";
import type { Rule } from "./rule-syntax.ts";

const NUMBER = String.raw`^ *[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,2})? *$`;
const EMAIL = String.raw`^[^@\s]+@[^@\s.]+(\.[^@\s.]+)+$`;
const LEAP_YEAR = "([0-9]{2}(0[48]|[2468][048]|[13579][26])|(0[48]|[2468][048]|[13579][26])00)";
const DAY_OF_YEAR = "((0[1-9]|1[0-2])-?(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-?(29|30)|(0[13578]|1[02])-?31)";
const DATE = `^([0-9]{4}-?${DAY_OF_YEAR}|${LEAP_YEAR}-?02-?29)([T ]([01][0-9]|2[0-3]):[0-5][0-9].*)?$`;

const NEVER = sql`1 = 0`;

interface Subject {
  column: ColumnInfo;
  id: Sql;
  kind: Kind;
  text: Sql;
  argument: string;
  refuse: (reason: string) => never;
}

const fits = (text: Sql, pattern: string): Sql => sql`${text} LIKE_REGEXPR ${sql.literal(pattern)}`;
const breaks = (text: Sql, pattern: string): Sql => sql`NOT (${fits(text, pattern)})`;

function numberLiteral(text: string, { refuse }: Subject): Sql {
  return sql.raw(`(${plainDecimal(text.trim()) ?? refuse(`"${text}" is not a number`)})`);
}

function valueLiteral(text: string, subject: Subject): Sql {
  if (subject.kind === "number") return numberLiteral(text, subject);
  try {
    return sql.literal(fitToType(text, subject.column.type));
  } catch (error) {
    if (error instanceof MisfitError) subject.refuse(`"${text}" ${error.message}`);
    throw error;
  }
}

/** Either bound may be left out. */
function outside(value: Sql, subject: Subject, literal: typeof valueLiteral): Sql {
  const [least, most, ...more] = subject.argument.split(":");
  if (more.length || !(least || most)) subject.refuse("it takes MIN:MAX, of which one may be empty");
  return anyOf([
    ...(least ? [sql`${value} < ${literal(least, subject)}`] : []),
    ...(most ? [sql`${value} > ${literal(most, subject)}`] : []),
  ]);
}

/** The condition that a row breaks the rule. Only `required` objects to a NULL. */
const VIOLATIONS: Record<Rule["name"], (subject: Subject) => Sql> = {
  required: ({ id, kind }) => (kind === "text" ? sql`${id} IS NULL OR TRIM(${id}) = ''` : sql`${id} IS NULL`),
  unique: ({ id }) => sql`COUNT(${id}) OVER (PARTITION BY ${id}) > 1`,
  numeric: ({ kind, text }) => (kind === "number" ? NEVER : breaks(text, NUMBER)),
  email: ({ text }) => breaks(text, EMAIL),
  date: ({ kind, text }) => (kind === "moment" ? NEVER : breaks(text, DATE)),
  length: (subject) =>
    outside(sql`LENGTH(${subject.kind === "lob" ? subject.id : subject.text})`, subject, numberLiteral),
  range(subject) {
    const { id, kind } = subject;
    if (kind !== "text") return outside(id, subject, valueLiteral);
    const number = sql`TO_DOUBLE(CASE WHEN ${fits(id, NUMBER)} THEN TRIM(${id}) END)`;
    return sql`${breaks(id, NUMBER)} OR ${outside(number, subject, numberLiteral)}`;
  },
  in: (subject) =>
    sql`${subject.id} NOT IN (${sql.join(subject.argument.split("|").map((each) => valueLiteral(each, subject)))})`,
  pattern: ({ text, argument }) => breaks(text, argument),
};

/** These can ask about a value, one count at a time. */
export const probesValues = ({ name }: Rule): boolean => ["range", "in", "pattern"].includes(name);

export const ruleText = ({ name, argument }: Rule): string => (argument ? `${name}:${argument}` : name);

export function violationOf(rule: Rule, column: ColumnInfo): Sql {
  const refuse = (reason: string): never => {
    throw parameterError(`The rule ${ruleText(rule)} on ${column.name} cannot be checked: ${reason}.`);
  };
  const [id, kind] = [sql.id(column.name), kindOf(column)];
  if (!isComparable(column) && rule.name !== "required" && !(kind === "lob" && rule.name === "length"))
    refuse(`HANA cannot compare a ${column.type.name}`);
  if ((probesValues(rule) || rule.name === "length") !== Boolean(rule.argument))
    refuse(rule.argument ? "it takes no value" : "it needs a value after a colon");
  const text = kind === "text" ? id : sql`TO_NVARCHAR(${id})`;
  return VIOLATIONS[rule.name]({ column, id, kind, text, argument: rule.argument, refuse });
}

const BY_NAME: [RegExp, Rule["name"]][] = [
  [/E_?MAIL(_?ADDR(ESS)?)?$|^SMTP_ADDR$/i, "email"],
  [/(^|_)DATE$|^CALDAY$/i, "date"],
  [/(^|_)(AMOUNT|PRICE|TOTAL|QTY|QUANTITY)$/i, "numeric"],
];

/** What a column's name suggests, and its type does not already ensure. */
export function inferredRules(column: ColumnInfo, isKey: boolean): Rule[] {
  const names = BY_NAME.filter(([pattern]) => kindOf(column) === "text" && pattern.test(column.name)).map(
    ([, name]) => name,
  );
  if (isKey || /(^|_)ID$/i.test(column.name)) names.unshift("required");
  return names.map((name) => ({ column: sql.id(column.name).text, name, argument: "" }));
}
