import { type Arguments, isRecord, isTable, recordsOf } from "@hana-mcp/command";
import type { ThresholdName } from "@hana-mcp/core-catalog";

/** Part of a result. It may have come back from a client, so nothing about its shape is certain. */
export type Item = Record<string, unknown>;

export interface Next {
  command: string;
  args?: Arguments;
}

/** One number to be judged. */
export interface Measure {
  threshold: ThresholdName;
  value: number;
  subject: string;
  next?: Next;
}

/** What a result holds to judge. */
export interface Reading {
  measures: Measure[];
  /** What a check has rated by rules of its own. */
  verdicts?: { status: "warning" | "critical"; text: string; action: string; next?: Next }[];
  /** What could not be seen. */
  gaps?: string[];
  insights?: string[];
}

/** Gives nothing if the result is not of the command's shape. */
export type Reader = (result: Item) => Reading | undefined;

/** The rows of a table, the items of a list, or the one object. */
export function itemsOf(value: unknown): Item[] {
  if (isTable(value)) return recordsOf(value);
  return (Array.isArray(value) ? (value as unknown[]) : [value]).filter(isRecord);
}

/** DECIMALs arrive as text. Leading zeros mark a code, not a number. */
export function numberOf(value: unknown): number | undefined {
  const number = typeof value === "string" && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(value) ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

export const nameOf = (...parts: unknown[]): string =>
  parts.filter((part) => typeof part === "string" || typeof part === "number").join(".");

/** Which number of a result is held against which threshold. */
export interface Rule {
  /** The field that holds the items. Left out: the result's own rows, or the result itself. */
  within?: string;
  /** An item's field, or several to be added up. */
  field: string | readonly string[];
  threshold: ThresholdName;
  subject(item: Item, result: Item): string;
  when?(item: Item): boolean;
  next?(item: Item, result: Item): Next | undefined;
}

function holdsField(holder: unknown, field: string): boolean {
  if (isTable(holder)) return holder.columns.includes(field);
  return (Array.isArray(holder) && holder.length === 0) || itemsOf(holder).some((item) => field in item);
}

export function byRules(rules: readonly Rule[], insightsOf?: (result: Item) => (string | undefined)[]): Reader {
  return (result) => {
    const applying = rules.flatMap((rule) => {
      const [holder, fields] = [rule.within ? result[rule.within] : result, [rule.field].flat()];
      return fields.every((field) => holdsField(holder, field)) ? [{ rule, fields, items: itemsOf(holder) }] : [];
    });
    if (applying.length === 0) return undefined;
    const measures = applying.flatMap(({ rule, fields, items }) =>
      items.flatMap((item): Measure[] => {
        const value = fields.reduce((sum, field) => sum + (numberOf(item[field]) ?? Number.NaN), 0);
        if (Number.isNaN(value) || rule.when?.(item) === false) return [];
        return [
          { threshold: rule.threshold, value, subject: rule.subject(item, result), next: rule.next?.(item, result) },
        ];
      }),
    );
    return { measures, insights: insightsOf?.(result).filter((insight) => insight !== undefined) };
  };
}

/** Rates how many of a table's rows meet a condition. */
export function byCount(
  column: string,
  threshold: ThresholdName,
  subject: string,
  counts: (item: Item) => boolean,
  within?: string,
  next?: Next,
): Reader {
  return (result) => {
    const holder = within ? result[within] : result;
    if (!isTable(holder) || !holder.columns.includes(column)) return undefined;
    return { measures: [{ threshold, value: itemsOf(holder).filter(counts).length, subject, next }] };
  };
}

export function together(...readers: Reader[]): Reader {
  return (result) => {
    const readings = readers.flatMap((reader) => reader(result) ?? []);
    if (readings.length === 0) return undefined;
    return {
      measures: readings.flatMap(({ measures }) => measures),
      gaps: readings.flatMap(({ gaps }) => gaps ?? []),
      insights: readings.flatMap(({ insights }) => insights ?? []),
    };
  };
}
