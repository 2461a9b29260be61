import { SqlError } from "../errors.ts";

const CODES: [pattern: RegExp, code: number][] = [
  [/^INTERRUPT/i, 139],
  [/duplicate key|contains duplicates/i, 301],
  [/NOT NULL constraint/, 287],
  [/by zero/i, 304],
  [/^Conversion (invalid )?(date|time|timestamp) field/i, 303],
  [/Could not parse string/, 303],
  [/^Out of Range|out of range|Could not cast value|overflow/i, 314],
  [/^Conversion/, 339],
  [/must appear in the GROUP BY/, 277],
  [/More than one row/, 305],
  [/^TransactionContext.*conflict/i, 131],
  [/^Binder/, 7],
];

/** The engine's error as HANA's. Our own checks inside the engine raise `hana:<code>:<detail>`. */
export function toSqlError(error: unknown): SqlError {
  if (error instanceof SqlError) return error;
  const { message } = error as Error;
  const start = message.indexOf('{"');
  if (start < 0) return new SqlError(/interrupt/i.test(message) ? 139 : 2, message);
  const { exception_type: type, exception_message: text } = JSON.parse(message.slice(start)) as Record<string, string>;
  const own = /^hana:(\d+):([^]*)$/.exec(text!) ?? /\(Error: hana:(\d+):([^]*)\)$/.exec(text!);
  if (own) return new SqlError(Number(own[1]), own[2]);
  const detail = text!.split("\n")[0]!;
  const code = CODES.find(([pattern]) => pattern.test(`${type} ${detail}`))?.[1] ?? 2;
  return new SqlError(code, [139, 277, 304, 305].includes(code) ? undefined : detail);
}
