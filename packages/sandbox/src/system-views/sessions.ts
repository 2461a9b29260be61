import type { Session } from "../engine/session.ts";
import { HOST, SYSTEM_ID, versionOf } from "../options.ts";
import { SESSION_COLUMNS } from "./columns/sessions.ts";
import { defineViews, type Row, type SystemView } from "./define.ts";

/** Without CATALOG READ a user sees only their own sessions, and gets no error. */
export function visibleSessions({ database, user }: Session): Session[] {
  const seesAll = database.catalog.security.readsCatalog(user);
  return [...database.sessions.values()].filter((other) => seesAll || other.user === user);
}

const ofSession = (session: Session): Row => ({ HOST, PORT: session.database.port, CONNECTION_ID: session.id });

export const SESSION_VIEWS: SystemView[] = defineViews(SESSION_COLUMNS, {
  M_DATABASE: ({ database: { options, started } }) => [
    {
      SYSTEM_ID,
      DATABASE_NAME: options.database,
      HOST,
      START_TIME: started,
      VERSION: versionOf(options),
      USAGE: options.usage,
    },
  ],
  M_CONNECTIONS: {
    live: true,
    rows: (own) =>
      visibleSessions(own).map((session) => ({
        ...ofSession(session),
        TRANSACTION_ID: session.id % 1000,
        START_TIME: session.started,
        IDLE_TIME: session.running ? 0 : Date.now() - session.lastActive.getTime(),
        CONNECTION_STATUS: session.running ? "RUNNING" : "IDLE",
        CONNECTION_TYPE: "Remote",
        CLIENT_HOST: "localhost",
        CLIENT_IP: "127.0.0.1",
        CLIENT_PORT: session.client?.port,
        USER_NAME: session.user.name,
        OWN: session === own,
        IS_ENCRYPTED: session.client?.encrypted,
        AUTHENTICATION_METHOD: session.client?.method,
        CURRENT_SCHEMA_NAME: session.schema,
        CURRENT_STATEMENT_ID: session.running ? session.id : undefined,
      })),
  },
  M_SESSION_CONTEXT: {
    live: true,
    rows: (own) =>
      visibleSessions(own).flatMap((session) =>
        [...session.variables].map(([KEY, VALUE]) => ({ ...ofSession(session), KEY, VALUE, SECTION: "USER" })),
      ),
  },
  M_ACTIVE_STATEMENTS: {
    live: true,
    rows: (own) =>
      visibleSessions(own)
        .filter(({ running }) => running)
        .map((session) => ({
          ...ofSession(session),
          STATEMENT_ID: session.id,
          STATEMENT_STATUS: "ACTIVE",
          STATEMENT_STRING: session.lastStatement,
          LAST_EXECUTED_TIME: session.lastActive,
          LAST_ACTION_TIME: session.lastActive,
        })),
  },
});
