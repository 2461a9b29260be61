import { defineCommand, param, parameterError, sql } from "@hana-mcp/command";
import * as z from "zod";
import { perform, type TaskResult } from "./changes.ts";

export const activateHDI = defineCommand({
  name: "activateHDI",
  aliases: ["ahdi", "ah"],
  category: "hdi-management",
  summary: "Switch HDI on for an on-premise tenant by adding its service, diserver.",
  notes: ["It needs a connection to SYSTEMDB and DATABASE ADMIN. On HANA Cloud HDI is always on."],
  tags: ["hdi", "setup", "on-premise"],
  useCases: ["Prepare HANA express or a new tenant for HDI deployments", "Check that a tenant's diserver runs"],
  intents: [
    "activate HDI",
    "enable the deployment infrastructure in a tenant",
    "start the diserver",
    "add the diserver service",
    "HDI is not enabled on this database",
    "the _SYS_DI procedures are missing",
    "prepare HANA express for containers",
    "turn on HDI for HXE",
    "ALTER DATABASE ADD diserver",
    "deployment fails because no DI server is running",
    "HDI im Tenant aktivieren",
    "diserver hinzufügen",
    "HDI is not available on this tenant yet",
    "the deployment infrastructure service is missing, turn it on",
    "prepare an on-premise database for HDI deployments",
    "diserver im Tenant einschalten",
  ],
  related: ["adminHDI", "createContainer"],
  effect: "admin",
  long: true,
  input: () => z.object({ tenant: param.name("Tenant database"), dryRun: param.dryRun() }),
  examples: [
    {
      title: "See the statement",
      args: { tenant: "SBX", dryRun: true },
      expect: "ALTER DATABASE … ADD 'diserver', or on HANA Cloud that there is nothing to do.",
      tips: ["The system database usually listens on port 3NN13."],
    },
  ],
  async run(args, context): Promise<TaskResult & { tenant?: string; note?: string }> {
    const { cloud, databaseName } = await context.db.facts();
    if (cloud) return { done: [], note: "This is HANA Cloud, where HDI is always on. Nothing has to be done." };
    if (databaseName !== "SYSTEMDB")
      throw parameterError(`Services are added from SYSTEMDB, and this connection reaches ${databaseName}.`);
    const tenant = args.tenant.toUpperCase();
    const services = await context.db.query(
      sql`SELECT SERVICE_NAME, ACTIVE_STATUS FROM SYS_DATABASES.M_SERVICES WHERE DATABASE_NAME = ${tenant}`,
    );
    if (services.length === 0)
      throw parameterError(`No running tenant ${tenant} is visible to this user.`, {
        causes: ["It may be stopped, or the user may lack DATABASE ADMIN."],
      });
    const diserver = services.find(({ SERVICE_NAME }) => SERVICE_NAME === "diserver");
    if (diserver)
      return {
        tenant,
        done: [],
        note: `The tenant has a diserver already. Its ACTIVE_STATUS is ${diserver.ACTIVE_STATUS}.`,
      };
    const changes = [
      { does: `add diserver to ${tenant}`, statements: [sql`ALTER DATABASE ${sql.id(tenant)} ADD 'diserver'`] },
    ];
    return { tenant, ...(await perform(context, args.dryRun, { changes })) };
  },
  nextSteps: ({ dryRun, tenant }) => [
    dryRun && { why: "Add the service.", args: { dryRun: false } },
    !tenant && { why: "List the containers.", command: "containers" },
  ],
});
