import { defineCommand, nameMatches, param, recordsOf, sql } from "@hana-mcp/command";
import * as z from "zod";
import { defineListing, filter } from "../shared/listing.ts";
import { endSession } from "./end-session.ts";
import { APPLICATIONS } from "./queries.ts";

export const connections = defineListing({
  name: "connections",
  aliases: ["conn"],
  category: "connection-auth",
  summary: "List the open sessions with their user, application and client.",
  tags: ["sessions", "monitoring"],
  useCases: ["Seeing who is on before maintenance", "Finding an application that leaks connections"],
  related: ["longRunning", "blocking", "cancelSession"],
  intents: [
    "who is connected to the database",
    "list active sessions",
    "how many connections are open",
    "which applications are logged on",
    "show idle sessions",
    "sessions of one user",
    "is the connection pool leaking",
    "too many connections",
    "which client machines are connecting",
    "is anyone still working before I restart",
    "logged-on users like SM04",
    "wer ist gerade angemeldet",
    "offene Verbindungen anzeigen",
    "who is connected",
    "how many sessions are open per user or application",
    "idle connections pile up",
    "which client machines are connected",
    "who is on the system right now",
    "how many sessions does the app server hold open",
    "we are hitting the connection limit",
    "idle sessions by client machine",
    "which programs are connected as APP_USER",
    "too many open connections",
  ],
  columns: `C.CONNECTION_ID, C.CONNECTION_STATUS, C.USER_NAME, A.APPLICATION, C.CLIENT_HOST, C.CLIENT_IP, C.START_TIME,
    ROUND(TO_DOUBLE(C.IDLE_TIME) / 1000) AS IDLE_SECONDS, C.CURRENT_SCHEMA_NAME, C.OWN`,
  from: `SYS.M_CONNECTIONS C ${APPLICATIONS.text}`,
  where: "C.CONNECTION_ID > 0 AND C.CONNECTION_TYPE NOT LIKE 'History%'",
  orderBy: "C.CONNECTION_ID, C.HOST, C.PORT",
  filters: {
    user: filter(
      () => param.pattern("User"),
      (typed) => nameMatches(sql`C.USER_NAME`, typed),
    ),
    application: filter(
      () => param.pattern("Application"),
      (typed) => nameMatches(sql`A.APPLICATION`, typed),
    ),
    idle: filter(
      () => param.flag("Include idle sessions; false lists only those at work", true),
      (idle) => !idle && sql`C.CONNECTION_STATUS <> 'IDLE'`,
    ),
  },
  examples: [
    {
      title: "Who is connected",
      args: {},
      expect: "Each session; OWN marks the one that asked.",
      tips: ["This server's sessions have the application hana-mcp."],
    },
    {
      title: "One application at work",
      args: { application: "web-shop", idle: false },
      expect: "Its sessions that run a statement.",
    },
  ],
  nextSteps: (result) => [
    recordsOf(result).some((session) => session.CONNECTION_STATUS === "RUNNING" && session.OWN !== "TRUE") && {
      why: "See what they are running.",
      command: "longRunning",
      args: { duration: 0 },
    },
  ],
});

export const cancelSession = defineCommand({
  name: "cancelSession",
  aliases: ["killSession", "disconnectSession"],
  category: "performance-monitoring",
  summary: "Cancel a session's running statement, or disconnect the session; either rolls back its transaction.",
  notes: ["Another user's session needs SESSION ADMIN. The outcome is read back from the database, never assumed."],
  tags: ["sessions", "locks", "incident"],
  useCases: ["Freeing a blocking chain", "Stopping a runaway statement"],
  related: ["blocking", "longRunning", "connections"],
  intents: [
    "kill a session",
    "cancel the running query",
    "stop that runaway statement",
    "disconnect a user's connection",
    "terminate the blocker",
    "abort connection 300123",
    "release the locks of an idle session",
    "kick someone off the database",
    "end a hanging transaction",
    "ALTER SYSTEM CANCEL SESSION",
    "force a rollback of another session",
    "Sitzung beenden",
    "laufende Abfrage abbrechen",
    "kill connection 300123",
    "end a session",
    "throw a user off the database",
    "kill connection 301877",
    "stop that runaway query",
    "throw this user out of the database",
    "get rid of the session that holds the lock",
    "abort the statement running in session 200456",
    "drop the idle connection",
    "Sitzung 300112 abbrechen",
  ],
  effect: "admin",
  input: () =>
    z.object({
      connectionId: z
        .int()
        .min(1)
        .max(2 ** 31 - 1)
        .describe("The session's CONNECTION_ID"),
      disconnect: param.flag("Close the session. An idle one keeps its locks otherwise"),
      dryRun: param.dryRun(),
    }),
  parameterAliases: { id: "connectionId", session: "connectionId", sessionId: "connectionId" },
  examples: [
    {
      title: "See what ending a blocker would do",
      args: { connectionId: 100_101, disconnect: true, dryRun: true },
      expect: "The statement, and the session with its last statement. Nothing changes.",
      tips: ["blocking names the session at the root. These IDs are those of the sandbox's troubled scenario."],
    },
    {
      title: "Stop a runaway statement",
      args: { connectionId: 100_105 },
      expect: "After a confirmation, the outcome cancelled.",
    },
  ],
  run: ({ connectionId, ...options }, context) => endSession(context, connectionId, options),
  nextSteps: ({ outcome, dryRun }) => [
    dryRun && { why: "Do it.", args: { dryRun: false } },
    outcome === "not cancelled" && {
      why: "See what a disconnect would roll back.",
      args: { disconnect: true, dryRun: true },
    },
    !dryRun && { why: "See whether any session still waits.", command: "blocking" },
  ],
});
