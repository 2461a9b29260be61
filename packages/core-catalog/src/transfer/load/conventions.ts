import { type CommandError, parameterError } from "@hana-mcp/command";
import {
  type Cell,
  type DateStyle,
  type DecimalSeparator,
  isOpenNumber,
  readDate,
  readNumber,
  readSerial,
  type TableFile,
} from "@hana-mcp/tabular";
import { kindOf } from "../kinds.ts";
import type { Field } from "./mapping.ts";

/** How one column of a file writes its numbers or dates. */
export interface Convention {
  separator?: DecimalSeparator;
  dates?: DateStyle;
  /** Its dates are Excel's day numbers. */
  serial?: boolean;
}

export interface ConventionOptions {
  decimalSeparator?: DecimalSeparator;
  dateFormat?: string;
}

interface Sighting {
  line: number;
  text: string;
}

type Side = DecimalSeparator | DateStyle["order"];

/** The first value of a column that only one side can read, for each side, and the first that both read differently. */
class Evidence {
  readonly sides = new Map<Side, Sighting>();
  open: Sighting | undefined;
  shortYear: Sighting | undefined;
  onlySerials = true;

  note(sides: readonly [Side, Side], readings: (string | undefined)[], sighting: Sighting): void {
    if (readings[0] === readings[1]) return;
    if (readings.every(Boolean)) this.open ??= sighting;
    else if (!this.sides.has(sides[readings[0] ? 0 : 1])) this.sides.set(sides[readings[0] ? 0 : 1], sighting);
  }

  noteNumber(text: string, line: number): void {
    if (/[.,]/.test(text)) this.note([".", ","], [readNumber(text, "."), readNumber(text, ",")], { line, text });
  }

  noteDate(text: string, line: number): void {
    this.onlySerials &&= isNullText(text) || readSerial(text) !== undefined;
    if (/^\d{4}/.test(text)) return;
    const readings = ORDERS.map((order) => readDate(text, { order, shortYears: true }));
    this.note(ORDERS, readings, { line, text });
    if (readings.some(Boolean) && !/\d{4}/.test(text.replace(/\d:.*/, ""))) this.shortYear ??= { line, text };
  }
}

const ORDERS = ["DMY", "MDY"] as const;
const NULL_TEXTS = new Set(["", "null", "NULL", "Null", "#N/A"]);

/** In a column that holds no text, these can only mean NULL. */
export const isNullText = (text: string): boolean => NULL_TEXTS.has(text);

/** How people and other programs spell a missing value. Only the caller can say that it means NULL. */
export const looksMissing = (text: string): boolean =>
  /^(?:n\/?a|n\. ?[av]\.|k\. ?A\.|nan|none|\?|[-–]|\\N)$/i.test(text);

export const holdsNumbers = ({ column }: Field): boolean =>
  ["integer", "decimal", "float"].includes(kindOf(column.type));
export const holdsDates = ({ column }: Field): boolean => ["date", "timestamp"].includes(kindOf(column.type));

export function dateStyleOf(format: string | undefined): DateStyle | undefined {
  if (format === undefined || /^y/i.test(format)) return undefined;
  return { order: /^d/i.test(format) ? "DMY" : "MDY", shortYears: !/yyyy/i.test(format) };
}

function openError(
  { source }: Field,
  { line, text }: Sighting,
  doubt: string,
  name: string,
  choices: string[],
): CommandError {
  return parameterError(
    `Line ${line}, column ${source.name}: ${JSON.stringify(text)} ${doubt}, and the file does not settle it. Give ${name}. Nothing was loaded.`,
    {
      next: choices.map((choice) => ({ why: `Read it with ${name} "${choice}".`, args: { [name]: choice } })),
      details: { line, column: source.name, value: text },
    },
  );
}

/** The column's own side, or that of all its neighbours. With both sides in it, a value that fits both stays open. */
function sideOf(own: Evidence, neighbours: readonly Evidence[]): Side | undefined {
  if (own.sides.size > 0) return own.sides.size > 1 && own.open ? undefined : [...own.sides.keys()][0];
  const [only, other] = new Set(neighbours.flatMap(({ sides }) => [...sides.keys()]));
  return other ? undefined : only;
}

/** Where commas part the fields, or the format is one for programs, a point is a decimal point. */
function presumesPoint({ column }: Field, { open, sides }: Evidence, { layout }: TableFile): boolean {
  const forPrograms = layout.delimiter === "," || /json|parquet/.test(layout.format);
  // A whole number is written 1,000 there, and never 1.000.
  const mark = kindOf(column.type) === "integer" ? "," : ".";
  return forPrograms && sides.size === 0 && isOpenNumber(open!.text) && open!.text.includes(mark);
}

function separatorOf(field: Field, own: Evidence, all: Evidence[], file: TableFile): DecimalSeparator {
  const side = sideOf(own, all) as DecimalSeparator | undefined;
  if (side || !own.open || presumesPoint(field, own, file)) return side ?? ".";
  throw openError(field, own.open, "can have a decimal or a thousands separator", "decimalSeparator", [".", ","]);
}

function styleOf(field: Field, own: Evidence, all: Evidence[]): DateStyle {
  // No country writes the month first with dots.
  const dotted = own.sides.size === 0 && /^\d+\./.test(own.open?.text ?? "") ? "DMY" : undefined;
  const order = (dotted ?? sideOf(own, all)) as DateStyle["order"] | undefined;
  const formats = (year: string): string[] =>
    (order ? [order] : ORDERS).map((each) => `${each === "DMY" ? "DD/MM" : "MM/DD"}/${year}`);
  if (own.shortYear) throw openError(field, own.shortYear, "has no century", "dateFormat", formats("YY"));
  if (order || !own.open) return { order: order ?? "DMY" };
  throw openError(field, own.open, "can have the day or the month first", "dateFormat", formats("YYYY"));
}

/** Reads the whole file to find one convention for each column, and refuses where the file leaves one open. */
export async function surveyConventions(
  file: TableFile,
  fields: readonly Field[],
  { decimalSeparator, dateFormat }: ConventionOptions,
): Promise<Map<Field, Convention>> {
  const gather = (wanted: Field[]): Map<Field, Evidence> => new Map(wanted.map((field) => [field, new Evidence()]));
  const [numbers, dates] = [
    gather(decimalSeparator ? [] : fields.filter(holdsNumbers)),
    gather(fields.filter(holdsDates)),
  ];
  const textOf = (cell: Cell | undefined): string => (typeof cell === "string" ? cell.trim() : "");
  for await (const { rows, lines } of file.read()) {
    for (const [at, row] of rows.entries()) {
      if (row.length !== file.columns.length) continue;
      for (const [field, evidence] of numbers) evidence.noteNumber(textOf(row[field.at]), lines[at]!);
      for (const [field, evidence] of dates) evidence.noteDate(String(row[field.at] ?? "").trim(), lines[at]!);
    }
  }
  const conventions = new Map<Field, Convention>();
  for (const [field, own] of numbers)
    conventions.set(field, { separator: separatorOf(field, own, [...numbers.values()], file) });
  for (const [field, own] of dates)
    conventions.set(field, {
      dates: dateStyleOf(dateFormat) ?? styleOf(field, own, [...dates.values()]),
      serial: own.onlySerials,
    });
  return conventions;
}
