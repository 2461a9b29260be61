import type { Session } from "../engine/session.ts";
import { defineViews, type Provider, type Row, type SystemView } from "../system-views/define.ts";
import { type Activity, visibleActivity } from "./activity.ts";
import { LOCK_COLUMNS } from "./columns/activity.ts";
import { hashOf, ofService, privileged } from "./scenario.ts";

export const transactionOf = ({ id }: Activity): number => id % 1000;

/** A live view with at most one row for each session. */
export function perSession(rowOf: (activity: Activity, own: Session) => Row | false | undefined | ""): Provider {
  return {
    live: true,
    rows: (own) =>
      visibleActivity(own).flatMap((activity) => {
        const row = rowOf(activity, own);
        return row ? [{ ...ofService(own.database), ...row }] : [];
      }),
  };
}

export const statementOf = ({ id, running, lastStatement, lastActive, memory }: Activity): Row => ({
  CONNECTION_ID: id,
  STATEMENT_ID: id,
  STATEMENT_HASH: hashOf(lastStatement),
  STATEMENT_STATUS: running ? "ACTIVE" : "NONE",
  STATEMENT_STRING: lastStatement,
  ALLOCATED_MEMORY_SIZE: memory ?? 0,
  LAST_EXECUTED_TIME: lastActive,
  LAST_ACTION_TIME: lastActive,
});

const ownedBy = (owner: Activity): Row => ({
  LOCK_OWNER_TRANSACTION_ID: transactionOf(owner),
  LOCK_OWNER_UPDATE_TRANSACTION_ID: owner.id,
});

const lockOf = (owner: Activity): Row => ({
  ...ownedBy(owner),
  ACQUIRED_TIME: owner.writingSince,
  SCHEMA_NAME: "SALES",
});

export const LOCK_VIEWS: SystemView[] = defineViews(LOCK_COLUMNS, {
  M_PREPARED_STATEMENTS: perSession((activity) => activity.lastStatement && statementOf(activity)),
  M_TRANSACTIONS: perSession((activity) => ({
    CONNECTION_ID: activity.id,
    TRANSACTION_ID: transactionOf(activity),
    UPDATE_TRANSACTION_ID: activity.writingSince ? activity.id : 0,
    TRANSACTION_STATUS: activity.writingSince || activity.running ? "ACTIVE" : "INACTIVE",
    TRANSACTION_TYPE: "USER TRANSACTION",
    START_TIME: activity.writingSince ?? activity.lastActive,
    ACQUIRED_LOCK_COUNT: activity.holds ? 2 : 0,
    ISOLATION_LEVEL: "READ COMMITTED",
  })),
  M_BLOCKED_TRANSACTIONS: perSession(
    (blocked) =>
      blocked.waitsFor && {
        BLOCKED_TRANSACTION_ID: transactionOf(blocked),
        BLOCKED_UPDATE_TRANSACTION_ID: blocked.id,
        BLOCKED_CONNECTION_ID: blocked.id,
        ...ownedBy(blocked.waitsFor),
        LOCK_OWNER_CONNECTION_ID: blocked.waitsFor.id,
        BLOCKED_TIME: blocked.lastActive,
        WAITING_SCHEMA_NAME: "SALES",
        WAITING_OBJECT_NAME: blocked.waitsFor.holds,
        WAITING_OBJECT_TYPE: "TABLE",
        LOCK_TYPE: "RECORD",
        LOCK_MODE: "EXCLUSIVE",
      },
  ),
  M_OBJECT_LOCKS: perSession(
    (owner) =>
      owner.holds && {
        ...lockOf(owner),
        OBJECT_NAME: owner.holds,
        OBJECT_TYPE: "TABLE",
        LOCK_MODE: "INTENTIONAL EXCLUSIVE",
      },
  ),
  M_RECORD_LOCKS: perSession(
    (owner) => owner.holds && { ...lockOf(owner), TABLE_NAME: owner.holds, LOCK_MODE: "EXCLUSIVE" },
  ),
  M_LOCK_WAITS_STATISTICS: privileged((database, troubled) => [
    {
      ...ofService(database),
      LOCK_TYPE: "RECORD",
      TOTAL_LOCK_WAITS: troubled ? 1840 : 12,
      TOTAL_LOCK_WAIT_TIME: troubled ? 9.4e9 : 3e5,
    },
    { ...ofService(database), LOCK_TYPE: "TABLE", TOTAL_LOCK_WAITS: 0, TOTAL_LOCK_WAIT_TIME: 0 },
  ]),
});
