import { posix } from "node:path";
import { LIMITS, type ReadOptions, TabularError } from "../model.ts";
import type { Zip } from "../zip.ts";
import { APPLICATION } from "./parts.ts";
import { unescaped, type Visitor, walk } from "./xml.ts";

/** What a number format makes of a number. A count is the width that it is padded to with zeros. */
export type Shown = "date" | "time" | number | undefined;

export interface Workbook {
  sheets: { name: string; part: string; hidden: boolean }[];
  strings: string[];
  /** By style index. */
  shown: Shown[];
  /** Its serial numbers count from 1904. */
  from1904: boolean;
  ours: boolean;
}

function shownBy(id: number, custom: string | undefined): Shown {
  if (custom === undefined) {
    if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return "time";
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "date" : undefined;
  }
  if (/^00+$/.test(custom)) return custom.length;
  const code = custom.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, "");
  return /[dy]/i.test(code) ? "date" : /[hs]/i.test(code) ? "time" : /m/i.test(code) ? "date" : undefined;
}

/** Collects the text of a string, which may be in several runs, and leaves out its phonetic hints. */
export function stringCollector(): Required<Visitor> & { take(): string } {
  let [collected, phonetic] = ["", false];
  return {
    open: (name) => void (phonetic ||= name === "rPh"),
    close(name, text) {
      if (name === "rPh") phonetic = false;
      else if (name === "t" && !phonetic) collected += unescaped(text);
    },
    take() {
      const text = collected;
      collected = "";
      return text;
    },
  };
}

export async function readWorkbook(zip: Zip, { signal }: ReadOptions): Promise<Workbook> {
  const visit = async (part: string | undefined, visitor: Visitor): Promise<void> => {
    if (part === undefined || !zip.sizes.has(part)) return;
    for await (const _ of walk(zip, part, LIMITS.unzippedInMemoryBytes, visitor)) signal?.throwIfAborted();
  };
  const book: Workbook = { sheets: [], strings: [], shown: [], from1904: false, ours: false };
  const related: { id?: string; type: string; part: string }[] = [];
  await visit("xl/_rels/workbook.xml.rels", {
    open: (_, { Id: id, Type = "", Target = "" }) =>
      related.push({ id, type: posix.basename(Type), part: posix.resolve("/xl", Target).slice(1) }),
  });
  const partOf = (wanted: string): string | undefined => related.find(({ type }) => type === wanted)?.part;

  await visit("xl/workbook.xml", {
    open(tag, { name = "", state = "visible", date1904, ...others }) {
      if (tag === "workbookPr") book.from1904 ||= date1904 === "1" || date1904 === "true";
      const key = Object.entries(others).find(([attribute]) => attribute.endsWith(":id"))?.[1];
      const sheet = tag === "sheet" && related.find(({ id, type }) => id === key && type === "worksheet");
      if (sheet) book.sheets.push({ name, part: sheet.part, hidden: state !== "visible" });
    },
  });
  if (book.sheets.length === 0) throw new TabularError("It is no .xlsx workbook with a sheet.");
  await visit("docProps/app.xml", {
    close: (tag, text) => (book.ours ||= tag === "Application" && text === APPLICATION),
  });

  const formats = new Map<string, string | undefined>();
  let inCellStyles = false;
  await visit(partOf("styles"), {
    open(tag, { numFmtId = "0", formatCode }) {
      if (tag === "numFmt") formats.set(numFmtId, formatCode);
      else if (tag === "cellXfs") inCellStyles = true;
      else if (tag === "xf" && inCellStyles) book.shown.push(shownBy(Number(numFmtId), formats.get(numFmtId)));
    },
    close: (tag) => (inCellStyles &&= tag !== "cellXfs"),
  });

  const string = stringCollector();
  await visit(partOf("sharedStrings"), {
    open: string.open,
    close: (tag, text) => (tag === "si" ? book.strings.push(string.take()) : string.close(tag, text)),
  });
  return book;
}
