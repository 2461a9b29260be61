import type { Database } from "../engine/database.ts";
import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { control, type Plan, type Statements } from "../statements/plan.ts";
import { ago, GB, isTroubled, MB, MINUTE, perDatabase, STATEMENTS } from "./scenario.ts";

/** What the monitoring views show of a session, be it a client's or one that the scenario plants. */
export interface Activity extends Pick<Session, "id" | "started" | "running" | "lastStatement" | "lastActive"> {
  userName: string;
  schema: string;
  variables: Map<string, string>;
  client?: Session["client"];
  memory?: number;
  /** When its open transaction first wrote. */
  writingSince?: Date;
  /** The table of SALES in which it has locked a row. */
  holds?: string;
  waitsFor?: Activity;
}

function plant(database: Database): Activity[] {
  const session = (id: number, userName: string, application: string, lastStatement: string, minutes: number) => ({
    id,
    userName,
    schema: "SALES",
    variables: new Map([["APPLICATION", application]]),
    started: ago(database, 120 * MINUTE),
    running: true,
    lastStatement,
    lastActive: ago(database, minutes * MINUTE),
    memory: 2 * MB,
  });
  const writer = (...given: Parameters<typeof session>): Activity => {
    const planted = session(...given);
    return { ...planted, writingSince: planted.lastActive };
  };
  const root = { ...writer(100_101, "BATCH", "order-import", STATEMENTS.ship, 47), running: false, holds: "ORDERS" };
  const middle = { ...writer(100_102, "SHOP", "web-shop", STATEMENTS.pay, 12), holds: "CUSTOMERS", waitsFor: root };
  return [
    root,
    middle,
    { ...writer(100_103, "SHOP", "web-shop", STATEMENTS.credit, 9), waitsFor: middle },
    { ...writer(100_104, "SUPPORT", "service-desk", STATEMENTS.cancel, 4), waitsFor: root },
    { ...session(100_105, "ANALYST", "dashboard", STATEMENTS.report, 25), memory: 14 * GB },
  ];
}

const plantedIn = perDatabase((database) => (isTroubled(database) ? plant(database) : []));

/** Without CATALOG READ a user sees only their own sessions, and gets no error. */
export function visibleActivity({ database, user }: Session): Activity[] {
  const live = [...database.sessions.values()].map((session): Activity => {
    const { id, started, running, lastStatement, lastActive, schema, variables, client, transaction } = session;
    const shown = { id, started, running, lastStatement, lastActive, schema, variables, client };
    return { ...shown, userName: session.user.name, writingSince: transaction.open ? transaction.started : undefined };
  });
  const seesAll = database.catalog.security.readsCatalog(user);
  return [...plantedIn(database), ...live].filter(({ userName }) => seesAll || userName === user.name);
}

/** Its statement ends and its locks go, so those that waited for it finish too. */
function finish(all: readonly Activity[], planted: Activity): void {
  const ended = { writingSince: undefined, holds: undefined, waitsFor: undefined, memory: undefined };
  Object.assign(planted, ended, { running: false, lastActive: new Date() });
  for (const other of all) if (other.waitsFor === planted) finish(all, other);
}

function stopSession(compiler: Compiler, disconnect: boolean): Plan {
  const id = compiler.tokens.take("string");
  const { database } = compiler.session;
  return control(compiler, () => {
    const other = database.sessions.get(Number(id));
    if (other?.user !== compiler.user) compiler.require("SESSION ADMIN");
    const all = plantedIn(database);
    const planted = all.find((each) => each.id === Number(id));
    if (!other && !planted) throw new SqlError(2, `no session ${id}`);
    other?.stop(new SqlError(139));
    if (planted && (planted.running || disconnect)) finish(all, planted);
    if (planted && disconnect) all.splice(all.indexOf(planted), 1);
    if (disconnect) other?.client?.disconnect();
  });
}

export const SESSION_STATEMENTS: Statements = {
  "ALTER SYSTEM CANCEL SESSION": (compiler) => stopSession(compiler, false),
  "ALTER SYSTEM CANCEL WORK IN SESSION": (compiler) => stopSession(compiler, false),
  "ALTER SYSTEM DISCONNECT SESSION": (compiler) => stopSession(compiler, true),
};
