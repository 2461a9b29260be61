import { defineCommand, nameMatches, param, sql } from "@hana-mcp/command";
import * as z from "zod";
import { HDI_HIDES, hdiView } from "./hdi.ts";

export const containers = defineCommand({
  name: "containers",
  aliases: ["cont", "listContainers", "listcontainers"],
  category: "hdi-management",
  summary: "List the HDI containers with their groups.",
  notes: [HDI_HIDES, "On premise it needs SELECT on _SYS_DI.M_ALL_CONTAINERS, which an HDI administrator has."],
  tags: ["hdi", "containers"],
  useCases: ["Find the schema of an application's container", "See what a container group holds before dropping it"],
  intents: [
    "list HDI containers",
    "which containers exist in this database",
    "find the container of my CAP application",
    "containers of a container group",
    "which group is my container in",
    "who created this container",
    "show the hdi-shared schemas",
    "leftover containers from old deployments",
    "overview of the HANA deployment infrastructure",
    "how many HDI containers do we have",
    "HDI-Container anzeigen",
    "welche Container gibt es",
    "which container does this schema belong to",
    "list my HDI containers",
    "which HDI containers live in this database",
    "containers and the group that each belongs to",
    "what has been deployed here through HDI",
    "does the container SHOP_DB exist",
    "which container owns this schema",
    "HDI-Container in der Datenbank anzeigen",
  ],
  related: ["createContainer", "dropContainer", "tables"],
  effect: "read",
  input: () =>
    z.object({
      container: param.pattern("Container"),
      containerGroup: param.pattern("Container group"),
      ...param.paging(),
    }),
  parameterAliases: { group: "containerGroup" },
  examples: [
    {
      title: "The containers of a group",
      args: { containerGroup: "TEAM_A" },
      expect: "PORTAL.",
      tips: ["A container's name is also its schema's."],
    },
  ],
  async run({ container, containerGroup }, { db }) {
    const table = await db.page(sql`
      SELECT CONTAINER_NAME, CONTAINER_GROUP_NAME, CREATE_USER_NAME, CREATE_TIMESTAMP_UTC FROM ${await hdiView(db, "CONTAINERS")}
      ${sql.where(nameMatches(sql`CONTAINER_NAME`, container), nameMatches(sql`CONTAINER_GROUP_NAME`, containerGroup))}
      ORDER BY CONTAINER_NAME`);
    return { ...table, warning: table.rows.length ? undefined : HDI_HIDES };
  },
  nextSteps: ({ rows: [first] }) => [
    first
      ? { why: `List the tables of ${first[0]}.`, command: "tables", args: { schema: first[0] } }
      : { why: "Preview a new container.", command: "createContainer", args: { container: "<name>", dryRun: true } },
  ],
});
