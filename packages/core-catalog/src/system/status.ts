import { defineCommand, param, sql } from "@hana-mcp/command";
import * as z from "zod";

export const status = defineCommand({
  name: "status",
  aliases: ["whoami"],
  category: "system-admin",
  summary: "Show which database a call reaches, as whom, and what the server allows. Start here.",
  listed: true,
  tags: ["connection", "explore"],
  intents: [
    "am I connected",
    "which database am I on",
    "who am I logged in as",
    "test the connection",
    "Verbindung prüfen",
    "is the database reachable",
    "whoami",
    "show my current user and current schema",
    "does my connection work",
    "can you reach the database at all",
    "ping the database",
    "details of my own session",
    "which tenant and host am I talking to",
    "are my credentials still good",
    "am I allowed to write here",
    "what roles and privileges does my own login have",
    "mit welchem Benutzer bin ich verbunden",
    "funktioniert die Verbindung",
    "check that the connection works",
    "which user and schema am I working with",
    "is this production or test that I am on",
    "which database are you talking to",
    "does the connection work",
    "what are my own roles in this session",
  ],
  related: ["schemas", "version", "healthCheck"],
  effect: "read",
  input: () => z.object({ priv: param.flag("Add the user's roles and privileges") }),
  parameterAliases: { privileges: "priv" },
  examples: [
    {
      title: "Check the connection",
      args: {},
      expect: "The user, schema, database and version, and where the connection came from.",
    },
  ],
  async run({ priv }, { db, settings }) {
    const [target, facts, { rows }, roles, privileges] = await Promise.all([
      db.target(),
      db.facts(),
      // The facts may be a minute old. This shows that the database answers now.
      db.table(sql`SELECT CURRENT_USER, CURRENT_SCHEMA FROM SYS.DUMMY`),
      priv
        ? db.table(
            sql`SELECT ROLE_SCHEMA_NAME, ROLE_NAME, GRANTOR FROM SYS.GRANTED_ROLES WHERE GRANTEE = CURRENT_USER ORDER BY ROLE_NAME`,
          )
        : undefined,
      priv
        ? db.table(
            sql`SELECT DISTINCT PRIVILEGE, OBJECT_TYPE, SCHEMA_NAME, OBJECT_NAME FROM SYS.EFFECTIVE_PRIVILEGES WHERE USER_NAME = CURRENT_USER ORDER BY 3, 4, 1`,
          )
        : undefined,
    ]);
    const { host, port, source, destination, encrypt } = target;
    return {
      user: String(rows[0]?.[0]),
      schema: String(rows[0]?.[1]),
      database: facts.databaseName,
      systemId: facts.systemId,
      version: facts.version,
      platform: facts.cloud ? "HANA Cloud" : "on premise",
      usage: facts.usage,
      sandbox: facts.sandbox || undefined,
      note: facts.sandbox ? "This is the hana-mcp sandbox with demo data, not a real SAP HANA." : undefined,
      connection: { host, port, encrypt, source, destination, driver: settings.driver },
      allows: {
        write: settings.allowWrite && !target.readOnly,
        admin: settings.allowAdmin && !target.readOnly,
        rowData: !settings.noRowData,
      },
      roles,
      privileges,
    };
  },
  nextSteps: () => [
    { why: "See which schemas there are.", command: "schemas" },
    { why: "Check the system's health.", command: "healthCheck" },
    { why: "See the server's own version.", command: "version" },
  ],
});
