import { defineCommand } from "@hana-mcp/command";
import * as z from "zod";

export const version = defineCommand({
  name: "version",
  aliases: ["ver"],
  category: "system-tools",
  summary: "Show the versions of this server and of Node.js, and which driver it uses.",
  notes: ["`status` shows the database's version."],
  tags: ["about"],
  intents: [
    "which version of the tool is this",
    "which driver is used",
    "Version des Servers",
    "hana-cli version",
    "which Node.js and package versions are installed",
    "what release of the MCP server is running",
    "version of the hana-client driver",
    "which version of this tool is installed",
    "what release of hana-mcp is this",
    "which client driver and Node version do you use",
  ],
  related: ["status"],
  effect: "read",
  offline: true,
  input: () => z.object({}),
  examples: [
    {
      title: "Versions for a bug report",
      args: {},
      expect: "The versions of hana-mcp and Node.js, the platform and the driver.",
    },
  ],
  run: (_, { settings }) => ({
    version: settings.version,
    node: process.version,
    platform: `${process.platform} ${process.arch}`,
    driver: settings.driver,
  }),
  nextSteps: () => [{ why: "See the database's version.", command: "status" }],
});
