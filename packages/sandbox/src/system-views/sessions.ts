import { visibleActivity } from "../monitoring/activity.ts";
import { perSession, statementOf, transactionOf } from "../monitoring/locks.ts";
import { lastStart, ofService } from "../monitoring/scenario.ts";
import { HOST, SYSTEM_ID, versionOf } from "../options.ts";
import { SESSION_COLUMNS } from "./columns/sessions.ts";
import { defineViews, type SystemView } from "./define.ts";

export const SESSION_VIEWS: SystemView[] = defineViews(SESSION_COLUMNS, {
  M_DATABASE: ({ database }) => [
    {
      SYSTEM_ID,
      DATABASE_NAME: database.options.database,
      HOST,
      START_TIME: lastStart(database),
      VERSION: versionOf(database.options),
      USAGE: database.options.usage,
    },
  ],
  M_CONNECTIONS: perSession((session, own) => ({
    CONNECTION_ID: session.id,
    TRANSACTION_ID: transactionOf(session),
    START_TIME: session.started,
    IDLE_TIME: session.running ? 0 : Date.now() - session.lastActive.getTime(),
    CONNECTION_STATUS: session.running ? "RUNNING" : "IDLE",
    CONNECTION_TYPE: "Remote",
    CLIENT_HOST: "localhost",
    CLIENT_IP: "127.0.0.1",
    CLIENT_PORT: session.client?.port,
    USER_NAME: session.userName,
    OWN: session.id === own.id,
    IS_ENCRYPTED: session.client?.encrypted ?? true,
    AUTHENTICATION_METHOD: session.client?.method,
    CURRENT_SCHEMA_NAME: session.schema,
    CURRENT_STATEMENT_ID: session.running ? session.id : undefined,
  })),
  M_SESSION_CONTEXT: {
    live: true,
    rows: (own) =>
      visibleActivity(own).flatMap(({ id, variables }) =>
        [...variables].map(([KEY, VALUE]) => ({
          ...ofService(own.database),
          CONNECTION_ID: id,
          KEY,
          VALUE,
          SECTION: "USER",
        })),
      ),
  },
  M_ACTIVE_STATEMENTS: perSession((session) => session.running && statementOf(session)),
});
