/** HANA's day number of 1970-01-01. Day 1 is 0001-01-01 of the Julian calendar, which it uses until 1582-10-04. */
const EPOCH = 719_165;
const FIRST_GREGORIAN = 577_738;
const DAY_MS = 86_400_000;
const JULIAN_MONTH_STARTS = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

export type Civil = [year: number, month: number, day: number];

export function civilOfEpochDay(days: number): Civil {
  const date = new Date(days * DAY_MS);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
}

export function dayNumber([year, month, day]: Civil): number {
  if (year * 10_000 + month * 100 + day >= 15_821_015) return Date.UTC(year, month - 1, day) / DAY_MS + EPOCH;
  const leapDay = year % 4 === 0 && month > 2 ? 1 : 0;
  return (year - 1) * 365 + Math.floor((year - 1) / 4) + JULIAN_MONTH_STARTS[month - 1]! + leapDay + day;
}

export function dayNumberOfEpochDay(days: number): number {
  return days + EPOCH >= FIRST_GREGORIAN ? days + EPOCH : dayNumber(civilOfEpochDay(days));
}

export function civilOfDayNumber(number: number): Civil {
  if (number >= FIRST_GREGORIAN) return civilOfEpochDay(number - EPOCH);
  const year = Math.floor((4 * number - 1) / 1461) + 1;
  let month = 12;
  while (month > 1 && dayNumber([year, month, 1]) > number) month--;
  return [year, month, number - dayNumber([year, month, 1]) + 1];
}

const two = (value: number): string => (value < 10 ? `0${value}` : String(value));

export function dateText([year, month, day]: Civil): string {
  return `${String(year).padStart(4, "0")}-${two(month)}-${two(day)}`;
}

export function timeText(second: number): string {
  return `${two(Math.floor(second / 3600))}:${two(Math.floor(second / 60) % 60)}:${two(second % 60)}`;
}
