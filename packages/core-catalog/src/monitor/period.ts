import { parameterError, type Sql, sql } from "@hana-mcp/command";
import * as z from "zod";

/** A stretch of time on the database's clock, which is the one that its monitoring views use. */
export interface Period {
  from: Sql;
  to: Sql;
  /** Completes "… happened". */
  words: string;
  /** As the caller gave it, for a step that looks at the same time. */
  typed?: { since?: string; until?: string };
}

interface Moment {
  time: Sql;
  /** Two moments on the same clock can be compared here. */
  clock: "ours" | "database";
  milliseconds: number;
}

const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const AGO =
  /^(\d{1,4}(?:\.\d+)?)\s*(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:ours?)?|(d)(?:ays?)?)(?: ago)?$/i;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)?(Z|[+-]\d\d:\d\d)?)?$/i;

export const periodParameters = (): Record<"since" | "until", z.ZodOptional<z.ZodString>> => ({
  since: z
    .string()
    .min(1)
    .optional()
    .describe(
      "Start: how long ago (90m, 12h, 2d), or a time such as 2026-01-31T02:00, on the database's clock unless it has a zone",
    ),
  until: z.string().min(1).optional().describe("End, in the same forms; default: now"),
});

const shifted = (time: Sql, seconds: number): Sql => sql`ADD_SECONDS(${time}, TO_INTEGER(${Math.round(seconds)}))`;
const NOW = sql`CURRENT_TIMESTAMP`;

function momentOf(name: string, typed: string): Moment {
  const [, amount, ...units] = AGO.exec(typed.trim()) ?? [];
  if (amount) {
    const seconds = Number(amount) * SECONDS[units.join("").toLowerCase()]!;
    return { time: shifted(NOW, -seconds), clock: "ours", milliseconds: Date.now() - seconds * 1000 };
  }
  const [, date, time = "00:00", second = ":00", zone] = TIMESTAMP.exec(typed.trim()) ?? [];
  const milliseconds = Date.parse(`${date}T${time}${second}${zone?.toUpperCase() ?? "Z"}`);
  if (Number.isNaN(milliseconds) || new Date(date!).toISOString().slice(0, 10) !== date)
    throw parameterError(
      `${name} is "${typed}", which is neither a span (90m, 12h, 2d) nor a time (2026-01-31T02:00).`,
    );
  const given = sql`TO_TIMESTAMP(${new Date(milliseconds).toISOString().slice(0, 19).replace("T", " ")})`;
  return zone
    ? {
        time: sql`ADD_SECONDS(${given}, SECONDS_BETWEEN(CURRENT_UTCTIMESTAMP, CURRENT_TIMESTAMP))`,
        clock: "ours",
        milliseconds,
      }
    : { time: given, clock: "database", milliseconds };
}

/** Nothing if neither end is given. With only `until`, the hour before it. */
export function periodOf({ since, until }: { since?: string; until?: string }): Period | undefined {
  const from = since === undefined ? undefined : momentOf("since", since);
  const to = until === undefined ? undefined : momentOf("until", until);
  const typed = { since, until };
  if (!from) return to && { from: shifted(to.time, -3600), to: to.time, typed, words: `in the hour before ${until}` };
  if (from.clock === to?.clock && from.milliseconds >= to.milliseconds)
    throw parameterError(`since (${since}) has to be earlier than until (${until}).`);
  return {
    from: from.time,
    to: to?.time ?? NOW,
    typed,
    words: to ? `between ${since} and ${until}` : `since ${since}`,
  };
}

export function lastMinutes(minutes: number): Period {
  const span = minutes > 60 ? `${minutes / 60} hours` : `${minutes} minutes`;
  return { from: shifted(NOW, -60 * minutes), to: NOW, words: `in the last ${span}` };
}

export const during = (column: string, { from, to }: Period): Sql => sql`${sql.raw(column)} BETWEEN ${from} AND ${to}`;
