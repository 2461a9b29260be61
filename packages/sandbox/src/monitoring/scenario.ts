import { createHash } from "node:crypto";
import type { Database } from "../engine/database.ts";
import type { Session } from "../engine/session.ts";
import { HOST } from "../options.ts";
import type { Row, SystemView } from "../system-views/define.ts";

export const [MB, GB] = [2 ** 20, 2 ** 30];
export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
export const MEMORY_LIMIT = 64 * GB;

export const isTroubled = ({ options }: Database): boolean => options.scenario === "troubled";
export const ago = ({ started }: Database, milliseconds: number): Date => new Date(started.getTime() - milliseconds);
export const ofService = ({ port }: Database): Row => ({ HOST, PORT: port });
export const hashOf = (statement: string): string => createHash("md5").update(statement).digest("hex");
export const usedMemory = (database: Database): number => (isTroubled(database) ? 62 : 22) * GB;

/** The histories reach back two days, so the system is said to have started before that: when troubled, after a crash. */
export const lastStart = (database: Database): Date => ago(database, 3 * DAY);

/** When the troubled system ran out of memory: at 02:14, but always between 2 and 23 hours ago, whatever the time. */
export function lastNight(database: Database): Date {
  const timeOfDay = 2 * HOUR + 14 * MINUTE;
  const latest = Math.floor((ago(database, 2 * HOUR).getTime() - timeOfDay) / DAY) * DAY + timeOfDay;
  return new Date(Math.max(latest, ago(database, 23 * HOUR).getTime()));
}

/** Statements of the scenarios. All of them run on the demo data. */
export const STATEMENTS = {
  ship: "UPDATE SALES.ORDERS SET STATUS = 'SHIPPED' WHERE ID = 4711",
  pay: "UPDATE SALES.ORDERS SET STATUS = 'PAID' WHERE ID = 4711",
  cancel: "UPDATE SALES.ORDERS SET STATUS = 'CANCELLED' WHERE ID = 4711",
  credit: "UPDATE SALES.CUSTOMERS SET CREDIT_LIMIT = 25000 WHERE ID = 42",
  report:
    "SELECT O.STATUS, SUM(I.QUANTITY * I.UNIT_PRICE) FROM SALES.ORDERS O JOIN SALES.ORDER_ITEMS I ON I.UNIT_PRICE < O.TOTAL GROUP BY O.STATUS",
  nightly: "SELECT O.*, I.* FROM SALES.ORDERS O, SALES.ORDER_ITEMS I WHERE O.CURRENCY = 'EUR' ORDER BY O.TOTAL",
  search: "SELECT ID, NAME FROM SALES.CUSTOMERS WHERE UPPER(EMAIL) LIKE '%CUSTOMER42.EXAMPLE'",
  revenue: "SELECT COUNTRY, REVENUE FROM SALES.COUNTRY_REVENUE ORDER BY REVENUE DESC",
  lookup: "SELECT STATUS, TOTAL FROM SALES.ORDERS WHERE ID = ?",
};

/** State of one database, made on first use. */
export function perDatabase<State>(create: (database: Database) => State): (database: Database) => State {
  const states = new WeakMap<Database, State>();
  return (database) => states.get(database) ?? states.set(database, create(database)).get(database)!;
}

/** Rows about the whole system. Without CATALOG READ a user gets none, and no error. */
export function privileged(rows: (database: Database, troubled: boolean) => Row[]): SystemView["rows"] {
  return ({ database, user }: Session) =>
    database.catalog.security.readsCatalog(user) ? rows(database, isTroubled(database)) : [];
}
