import { type Database, defineCommand, param, sql } from "@hana-mcp/command";
import * as z from "zod";
import { hiddenRows } from "../shared/checks.ts";
import { perform } from "./changes.ts";
import { accessRoleOf, hasAccessRole, technicalUsersOf } from "./container-users.ts";
import { constantRows, findContainer, hdiCall } from "./hdi.ts";

async function contentOf(db: Database, schema: string): Promise<string> {
  const { rows } = await db.table(
    sql`SELECT COUNT(*), COALESCE(SUM(RECORD_COUNT), 0) FROM SYS.M_TABLES WHERE SCHEMA_NAME = ${schema}`,
  );
  return `${rows[0]![1]} rows in ${rows[0]![0]} tables`;
}

export const dropContainer = defineCommand({
  name: "dropContainer",
  aliases: ["dc", "dropC"],
  category: "hdi-management",
  summary: "Drop an HDI container with all its objects and data, and the technical users made for it.",
  notes: [
    "Delete a container that a service broker made through its service instance, or the instance is left without one.",
  ],
  tags: ["hdi", "containers", "cleanup"],
  useCases: ["Remove the container of a finished project", "Start again from an empty container"],
  intents: [
    "drop an HDI container",
    "delete my container",
    "remove a container and its users",
    "get rid of an old deployment's schema",
    "DROP SCHEMA does not work on an HDI schema",
    "clean up unused containers",
    "tear down the test container",
    "force drop a container that is not empty",
    "call DROP_CONTAINER with ignore_deployed",
    "wipe the container and start over",
    "HDI-Container löschen",
    "alten Container entfernen",
    "delete the HDI container OLD_DB",
    "remove a container that is no longer used",
    "tear down the container SHOP_DB",
    "I no longer need this HDI container",
    "wipe my broken container with its users",
  ],
  related: ["containers", "dropGroup", "createContainer"],
  effect: "admin",
  long: true,
  input: () =>
    z.object({
      container: param.name("Container"),
      group: z.string().optional().describe("Refuse unless it is in this container group"),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "See what would be lost",
      args: { container: "PORTAL", dryRun: true },
      expect: "The statements, and the rows and users at stake.",
    },
    {
      title: "Drop it",
      args: { container: "PORTAL" },
      expect: "CONFIRMATION_REQUIRED, and once confirmed the steps done.",
      tips: ["It cannot be undone."],
    },
  ],
  async run({ container, group: expected, dryRun }, context) {
    const { db } = context;
    const { name, group } = await findContainer(db, container, expected);
    const [content, users, hasRole, hidden, privileges] = await Promise.all([
      contentOf(db, name),
      technicalUsersOf(db, name),
      hasAccessRole(db, name),
      hiddenRows(db),
      db.systemPrivileges(),
    ]);
    const roles = hasRole && privileges.has("ROLE ADMIN") ? [accessRoleOf(name)] : [];
    const force = constantRows([
      ["ignore_work", "true"],
      ["ignore_deployed", "true"],
    ]);
    const changes = [
      hdiCall(`drop container ${name}`, group, "DROP_CONTAINER", name, {
        type: "TT_PARAMETERS",
        rows: sql`("KEY", "VALUE") ${force}`,
      }),
      ...users.map((user) => ({ does: `drop user ${user}`, statements: [sql`DROP USER ${sql.id(user)}`] })),
      ...roles.map((role) => ({ does: `drop role ${role}`, statements: [sql`DROP ROLE ${sql.id(role)}`] })),
    ];
    const holds = hidden ? "all its data, which this user cannot count" : content;
    const loss = {
      what: `drop the container ${name} with ${holds}, and ${users.length} technical users`,
      details: { users, roles },
    };
    return {
      container: name,
      group,
      ...(await perform(context, dryRun, { changes, loss })),
      warning: hidden && "Without CATALOG READ, some of the container's technical users may not have been found.",
    };
  },
  nextSteps: ({ dryRun, group }) => [
    dryRun
      ? { why: "Drop it.", args: { dryRun: false } }
      : { why: "See what is left in the group.", command: "containers", args: { containerGroup: group } },
  ],
});
