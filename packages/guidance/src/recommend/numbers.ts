import type { Arguments, JsonSchema } from "@hana-mcp/command";

const UNITS: Record<string, string> = { min: "m", hour: "h", stunde: "h", day: "d", tag: "d" };

/** The counts, times and ids that a request gives, under the names that commands have for them. */
export function fromNumbers(request: string, properties: Record<string, JsonSchema>): Arguments {
  const numberIn = (pattern: RegExp): number | undefined => {
    const digits = pattern.exec(request)?.[1];
    return digits === undefined ? undefined : Number(digits.replace(/[.,]/g, ""));
  };
  const count = numberIn(/\b(\d{1,3}(?:[.,]\d{3})+|\d+) (?:\w+ ){0,2}?(?:rows|records|lines|zeilen|datensätze)\b/i);
  const top =
    numberIn(
      /\b(?:top|first|last|latest|ersten|letzten) (\d+)\b(?! ?(?:sec|min|hour|day|week|month|digit|char|tag|stund))/i,
    ) ?? numberIn(/\b(\d+) (?:\w+est|most|\w+sten)\b/i);
  const [minutes, weeks] = [numberIn(/\b(\d+) ?min/i), numberIn(/\b(\d+) (?:weeks?|wochen)/i)];
  const days = numberIn(/\b(\d+) (?:days?|tagen?)\b/i) ?? (weeks && weeks * 7);
  const [, span, unit = ""] = /\b(?:last|past|letzten) (\d+) (min|hour|stunde|day|tag)/i.exec(request) ?? [];
  // Of two sessions, only the sentence says which is meant.
  const hasOneId = request.match(/\b\d{5,}\b/g)?.length === 1;
  return {
    rows: count,
    limit: top ?? (properties.table && properties.cursor && !properties.rows ? count : undefined),
    days,
    expiresWithin: days,
    since: span && span + UNITS[unit.toLowerCase()],
    count: numberIn(/\b(\d+) (?:\w+ )?(?:users|accounts|logins|\w*benutzer)\b/i),
    worksheet: numberIn(/\b(?:work)?sheet (\d+)\b/i),
    connectionId: hasOneId
      ? numberIn(/\b(?:se\w+on|con\w+on|conn|sitzung|verbindung|id|kill) #?(\d{5,})\b/i)
      : undefined,
    duration: numberIn(/\b(\d+) ?se[ck]/i) ?? (minutes && minutes * 60),
  };
}
