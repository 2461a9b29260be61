import {
  type Cell,
  type ColumnType,
  CommandError,
  cutText,
  fitToType,
  MisfitError,
  type Parameter,
  parameterError,
  plainDecimal,
} from "@hana-mcp/command";

/** By the type codes of the wire protocol, which both drivers report. */
const TYPE_NAMES = new Map(
  Object.entries({
    TINYINT: [1],
    SMALLINT: [2],
    INTEGER: [3],
    BIGINT: [4],
    DECIMAL: [5, 76, 81, 82],
    SMALLDECIMAL: [47],
    REAL: [6],
    DOUBLE: [7],
    VARCHAR: [8, 9],
    VARBINARY: [12, 13, 33],
    DATE: [14, 63],
    TIME: [15, 64],
    TIMESTAMP: [16, 61],
    SECONDDATE: [62],
    CLOB: [25],
    NCLOB: [26, 32, 51, 53],
    BLOB: [27, 31],
    BOOLEAN: [28],
    ST_GEOMETRY: [74],
    ST_POINT: [75],
    REAL_VECTOR: [96],
  }).flatMap(([name, codes]) => codes.map((code) => [code, name])),
);

export function columnType(code: number, length: number, scale: number): ColumnType {
  const name = TYPE_NAMES.get(code) ?? "NVARCHAR";
  // A floating decimal reports a scale past 38, or 34 digits and none after the point.
  if (name === "DECIMAL") return scale > 38 || (length === 34 && scale === 0) ? { name } : { name, length, scale };
  return /CHAR|BINARY/.test(name) ? { name, length } : { name };
}

export const isLob = ({ name }: ColumnType): boolean => name.endsWith("LOB");

/** The shortest digits that give the same four bytes: 0.1, where the driver widens to 0.10000000149011612. */
function shortestReal(value: number): number {
  for (let digits = 6; digits < 10; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}

type Converter = (value: never) => Cell;

const hex = (bytes: Buffer): string => bytes.toString("hex");
const floating = (text: string): string => plainDecimal(text) ?? text;

const CONVERTERS: Record<string, Converter> = {
  BIGINT: (value: number | string) => (Number.isSafeInteger(Number(value)) ? Number(value) : String(value)),
  SMALLDECIMAL: floating,
  REAL: shortestReal,
  TIMESTAMP: (text: string) => `${text.slice(0, 10)}T${text.slice(11, 19)}.${text.slice(20, 27).padEnd(7, "0")}`,
  SECONDDATE: (text: string) => `${text.slice(0, 10)}T${text.slice(11, 19)}`,
  VARBINARY: hex,
  ST_GEOMETRY: hex,
  ST_POINT: hex,
  REAL_VECTOR: hex,
  BLOB: (value: Buffer | string) => (typeof value === "string" ? value : hex(value)),
};

function converterOf({ name, scale }: ColumnType, forDisplay: boolean): Converter | undefined {
  if (name === "REAL_VECTOR" && forDisplay) return (bytes: Buffer) => `REAL_VECTOR(${bytes.readInt32LE()})`;
  return name === "DECIMAL" && scale === undefined ? floating : CONVERTERS[name];
}

/** Turns a driver's row into exact cells, in place. For display, a vector is only its type and dimension. */
export function rowConverter(types: readonly ColumnType[], forDisplay = false): (row: unknown[]) => Cell[] {
  const converters = types.flatMap((type, at) => {
    const convert = converterOf(type, forDisplay);
    return convert ? [{ at, convert }] : [];
  });
  return (row) => {
    for (const { at, convert } of converters) if (row[at] !== null) row[at] = convert(row[at] as never);
    return row as Cell[];
  };
}

/** A cell from the start of a LOB that is `length` characters or bytes long. */
export function lobCell(start: string | Buffer, length: number, most: number): string {
  return typeof start === "string" ? cutText(start, most, length) : cutText(hex(start), most - (most % 2), length * 2);
}

/** One row of parameters as the driver can bind them. The drivers would round or cut what does not fit. */
export function bindable(values: readonly Parameter[], types: readonly ColumnType[]): Parameter[] {
  if (values.length !== types.length)
    throw parameterError(`The statement has ${types.length} parameters, but ${values.length} values were given.`);
  return values.map((value, at) => {
    try {
      return fitToType(value, types[at]!);
    } catch (error) {
      if (!(error instanceof MisfitError)) throw error;
      throw new CommandError({
        category: "DATA_ERROR",
        message: `Parameter ${at + 1} is a ${types[at]!.name}, and its value ${error.message}.`,
      });
    }
  });
}
