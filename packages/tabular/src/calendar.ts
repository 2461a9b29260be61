export const DAY_MS = 86_400_000;

/** Milliseconds since 1970 of an ISO date, or timestamp less its fraction. NaN for a day such as the Julian 1500-02-29. */
export function epochMs(iso: string): number {
  const ms = Date.parse(iso.length === 10 ? iso : `${iso.slice(0, 19)}Z`);
  return iso.slice(5, 10) === "02-29" && new Date(ms).getUTCDate() !== 29 ? Number.NaN : ms;
}

/** The digits after a timestamp's point, less trailing zeros. */
export const fractionOf = (iso: string): string => iso.slice(20).replace(/0+$/, "");

export const secondsOfDay = (time: string): number => Date.parse(`1970-01-01T${time}Z`) / 1000;

/** `2026-01-31T14:30:00`, or the bare number where it is past what a date can be, so that its row is refused. */
export function isoOf(ms: number): string {
  return Math.abs(ms) <= 8.64e15 ? new Date(ms).toISOString().slice(0, -5) : `${ms} ms`;
}

/** Excel's number for 1 January 1970. */
export const SERIAL_1970 = 25_569;

/** The date or timestamp that Excel's serial number stands for, to the millisecond. */
export function fromSerial(serial: number): string {
  // Excel counts a 29 February 1900, which there never was.
  if (Math.floor(serial) === 60) return "1900-02-29";
  const ms = Math.round((serial + (serial < 60 ? 1 : 0) - SERIAL_1970) * DAY_MS);
  const [iso, fraction] = [isoOf(ms), ((ms % 1000) + 1000) % 1000];
  return fraction ? `${iso}.${String(fraction).padStart(3, "0")}` : iso.replace("T00:00:00", "");
}
