import type { Arguments, JsonSchema } from "@hana-mcp/command";

const HOURS_PER: Record<string, number> = { hour: 1, stunde: 1, day: 24, tag: 24, week: 168, woche: 168 };

/** How far back a request looks, rounded up so that the time meant is inside. */
function sinceOf(request: string): string | undefined {
  const [, lead, amount, unit, ago] =
    /\b(?:(last|past|letzten|vor) )?(\d{1,3}) ?(min|hour|stunde|day|tag|week|woche)\w*( ago)?/i.exec(request) ?? [];
  if (unit && (lead || ago)) {
    const count = Number(amount);
    const isMoment = Boolean(ago) || /vor/i.test(lead!);
    const hours = HOURS_PER[unit.toLowerCase()];
    if (!hours) return `${isMoment ? count + 30 : count}m`;
    return hours === 1 ? `${count + Number(isMoment)}h` : `${(count * hours) / 24 + Number(isMoment)}d`;
  }
  if (/\b(?:last|past|letzten?) (?:week|woche)|weekend|wochenende/i.test(request)) return "7d";
  if (/\b(?:last night|overnight|(?:letzte|heute|gestern) nacht|this morning|heute (?:morgen|früh))/i.test(request))
    return "24h";
  if (/\b(?:yesterday|gestern)\b/i.test(request)) return "48h";
  return /\b(?:last|past) hour|an hour ago|letzten stunde/i.test(request) ? "2h" : undefined;
}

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
  // Of two sessions, only the sentence says which is meant.
  const hasOneId = request.match(/\b\d{5,}\b/g)?.length === 1;
  return {
    rows: count,
    limit: top ?? (properties.table && properties.cursor && !properties.rows ? count : undefined),
    days,
    expiresWithin: days,
    since: sinceOf(request),
    count: numberIn(/\b(\d+) (?:\w+ )?(?:users|accounts|logins|\w*benutzer)\b/i),
    worksheet: numberIn(/\b(?:work)?sheet (\d+)\b/i),
    connectionId: hasOneId
      ? numberIn(/\b(?:se\w+on|con\w+on|conn|sitzung|verbindung|id|kill) #?(\d{5,})\b/i)
      : undefined,
    duration: numberIn(/\b(\d+) ?se[ck]/i) ?? (minutes && minutes * 60),
  };
}
