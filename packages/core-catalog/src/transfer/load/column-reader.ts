import { fitToType, MisfitError, type Parameter } from "@hana-mcp/command";
import {
  type Cell,
  type Format,
  isOpenNumber,
  type Kind,
  readDate,
  readNumber,
  readSerial,
  readTime,
} from "@hana-mcp/tabular";
import { kindOf } from "../kinds.ts";
import { type Convention, type ConventionOptions, dateStyleOf, isNullText } from "./conventions.ts";
import type { Field } from "./mapping.ts";

/** Thrown for a value whose meaning depends on the rest of its column. */
export class Unsettled extends Error {}

const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?$/;
const ISO_DATE = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d:\d\d(?:\.\d+)?)?$/;
/** ABAP's initial date. */
const NO_DATE = /^(?:0{8}|0{14}|0000-00-00|00\.00\.0000)$/;
const [YES, NO] = [/^(?:t|y|yes|x|wahr|ja)$/i, /^(?:f|n|no|falsch|nein)$/i];
const EXCEL_DIGITS = 15;

function refuse(reason: string): never {
  throw new MisfitError(reason);
}

/** Turns the cells of one column of a file into values that its column of the table holds without loss. */
export class ColumnReader {
  readonly field: Field;
  readonly #kind: Kind;
  readonly #excel: boolean;
  /** The file's own type for the column is no text, so its strings are in their plain form. */
  readonly #typed: boolean;
  #convention: Convention;
  #sawPoint = false;
  #sawSpelling = false;

  constructor(field: Field, format: Format, { decimalSeparator, dateFormat }: ConventionOptions) {
    this.field = field;
    this.#kind = kindOf(field.column.type);
    this.#excel = format === "excel";
    this.#typed = (field.source.kind ?? "text") !== "text";
    this.#convention = { separator: decimalSeparator, dates: dateStyleOf(dateFormat) };
  }

  settle(convention: Convention | undefined): void {
    this.#convention = { ...this.#convention, ...convention };
  }

  /** How the column has been read so far, for a person. */
  get reading(): string {
    const { separator, dates, serial } = this.#convention;
    if (this.#kind === "text" || this.#kind === "binary") return this.#kind === "text" ? "text as it is" : "hex";
    if (this.#kind !== "date" && this.#kind !== "timestamp")
      return /decimal|float/.test(this.#kind) || this.#sawSpelling
        ? `number as ${separator === "," ? "1.234,5" : "1,234.5"}`
        : this.#kind;
    if (!this.#sawSpelling) return `${this.#kind}, year first`;
    return serial ? "Excel day number" : `${this.#kind}, ${dates?.order === "MDY" ? "month" : "day"} first`;
  }

  #number(text: string): string {
    const { separator } = this.#convention;
    if (PLAIN_NUMBER.test(text)) {
      this.#sawPoint ||= !separator && text.includes(".") && !isOpenNumber(text);
      if (!text.includes(".") || (separator ? separator === "." : this.#sawPoint)) return text;
    }
    if (!separator && /[.,]/.test(text)) throw new Unsettled();
    this.#sawSpelling = true;
    const number = readNumber(text, separator ?? ".");
    if (number !== undefined) return number;
    const other = readNumber(text, separator === "," ? "." : ",");
    return refuse(
      other ? `is not written like its column, whose decimal separator is "${separator}"` : "is not a number",
    );
  }

  #date(text: string): string | null {
    if (NO_DATE.test(text)) return null;
    if (ISO_DATE.test(text)) return text;
    const { dates, serial } = this.#convention;
    const dayNumber = readSerial(text);
    if (dayNumber ? serial === undefined : !dates && !/^\d{4}/.test(text)) throw new Unsettled();
    this.#sawSpelling ||= dayNumber !== undefined || !/^\d{4}/.test(text);
    const date = serial || (dayNumber && this.#excel) ? dayNumber : readDate(text, dates ?? { order: "DMY" });
    return date ?? refuse(this.#sawSpelling ? `is no ${this.reading}` : "is not a date");
  }

  #plain(cell: NonNullable<Cell>): Cell {
    const kind = this.#kind;
    // Excel works to 15 digits. Those after them are noise from its binary arithmetic, which it never shows.
    if (typeof cell === "number" && kind !== "date" && kind !== "timestamp")
      return this.#excel && kind !== "float" && !Number.isInteger(cell) ? Number(cell.toPrecision(EXCEL_DIGITS)) : cell;
    if (kind === "text" || typeof cell === "boolean" || (this.#typed && typeof cell === "string")) return cell;
    const text = String(cell).trim();
    if (kind === "binary") return text && isNullText(text) ? null : text.replace(/^0x|(?<=^[\da-f-]{8,23})-/gi, "");
    if (text.length < 5 && isNullText(text)) return null;
    if (kind === "boolean") return YES.test(text) || (!NO.test(text) && text);
    if (kind === "time") return readTime(text) ?? text;
    return kind === "date" || kind === "timestamp" ? this.#date(text) : this.#number(text);
  }

  /** Throws a `MisfitError` for a cell that the column cannot hold. */
  read(cell: Cell): Parameter {
    const { type, nullable } = this.field.column;
    const value = cell === null ? null : fitToType(this.#plain(cell), type);
    if (value === null) return nullable ? null : refuse("is missing, and the column is NOT NULL");
    const limited = type.length !== undefined && (this.#kind === "text" || type.name.endsWith("BINARY"));
    const { length } = value as string | Uint8Array;
    if (limited && length > type.length!)
      refuse(`has ${length} ${this.#kind === "text" ? "characters" : "bytes"}, and the column holds ${type.length}`);
    return value;
  }
}
