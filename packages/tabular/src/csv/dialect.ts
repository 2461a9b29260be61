import { type Options, parse } from "csv-parse/sync";
import { expectedIn, headerAmong, SAMPLE_ROWS } from "../grid.ts";
import type { ReadOptions } from "../model.ts";

export const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
};

export interface Dialect {
  delimiter: string;
  /** The first line is Excel's `sep=`. */
  declared: boolean;
  /** A space follows each delimiter, as when a file is typed. */
  spaced: boolean;
}

function trial(start: string, delimiter: string, options: ReadOptions): Dialect & { score: number[] } {
  const from_line = options.startRow;
  const rows = parse(start, { ...LENIENT, delimiter, from_line, to: SAMPLE_ROWS, skip_records_with_error: true });
  const header = rows[options.header === false ? 0 : headerAmong(rows, options)] ?? [];
  const alike = rows.filter((row) => row.length === header.length).length;
  return {
    delimiter,
    declared: false,
    spaced:
      options.header !== false &&
      header.length > 1 &&
      start.includes(header.join(delimiter).slice(0, header[0]!.length + 2)) &&
      header.slice(1).every((name) => name.startsWith(" ")),
    // Any delimiter that a file lacks splits it evenly, into one column.
    score: [expectedIn(header, options), header.length > 1 ? alike : alike / 2 - 0.1, header.length],
  };
}

/** The delimiter under which the start of a file has the expected header and the most rows as wide as it. */
export function dialectOf(start: string, options: ReadOptions): Dialect {
  const declared = /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(start)?.[1];
  if (declared) return { delimiter: options.delimiter ?? declared, declared: true, spaced: false };
  const usual = options.format === "tsv" ? ["\t", ",", ";", "|"] : [",", ";", "\t", "|"];
  return (options.delimiter ? [options.delimiter] : usual)
    .map((delimiter) => trial(start, delimiter, options))
    .toSorted((a, b) => b.score.map((points, at) => points - a.score[at]!).find(Boolean) ?? 0)[0]!;
}
