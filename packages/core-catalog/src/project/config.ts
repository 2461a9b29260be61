import { defineCommand } from "@hana-mcp/command";
import * as z from "zod";

const FIXED =
  "The settings are the flags with which the server was started, and no call changes them. Edit your MCP client's configuration.";
const NO_FILE = "This server has no settings file. mcpServerStatus shows the client files that hold its flags.";

export const config = defineCommand({
  name: "config",
  aliases: ["cfg"],
  category: "connection-auth",
  summary: "Show this MCP server's own settings: what it may change, and which folders, hosts and tool sets are open.",
  notes: [FIXED],
  tags: ["settings", "flags", "server", "policy"],
  useCases: ["Find out why a call is not allowed", "See which folders an export can go to"],
  intents: [
    "show the MCP server's configuration",
    "which flags was this server started with",
    "is this server in read-only mode",
    "which folders are you allowed to write to",
    "why does the tool refuse to write",
    "is --allow-write on",
    "which tool sets are enabled",
    "what are the tool's own settings",
    "which hosts may I connect to through this server",
    "where does the server write its log of calls",
    "Einstellungen des MCP-Servers anzeigen",
    "Mit welchen Optionen läuft das Tool",
    "is this server allowed to write",
    "which flags was the MCP server started with",
    "which directories may you read files from",
    "are you in read-only mode",
    "print the tool's effective settings",
  ],
  related: ["status", "destinations", "mcpServerStatus", "version"],
  effect: "read",
  offline: true,
  input: () => z.object({}),
  refused: { edit: FIXED, reset: FIXED, action: "It only shows the settings.", global: NO_FILE, path: NO_FILE },
  examples: [
    {
      title: "See what the server allows",
      args: {},
      expect: "Its permissions, folders, hosts, destinations and tool sets.",
    },
  ],
  async run(_, context) {
    const { version, driver, toolsets, allowWrite, allowAdmin, allowProduction, noRowData, timeout, remote, ...rest } =
      context.settings;
    const { writeTo, allowHosts, exclude, docs, semantics, auditLog, embeddingUrl, embeddingModel } = rest;
    const [folders, destinations] = await Promise.all([context.files.roots(), context.destinations()]);
    // An address can carry a key, in its user or its query.
    const embeddingHost = embeddingUrl && URL.canParse(embeddingUrl) ? new URL(embeddingUrl).host : undefined;
    const forOperators = {
      writeTo: writeTo.length ? writeTo : "any database",
      allowHosts: allowHosts.length ? allowHosts : "any",
      exclude,
      docs,
      semantics,
      auditLog,
      embeddingHost,
      embeddingModel,
    };
    return {
      version,
      driver,
      toolsets,
      allowWrite,
      allowAdmin,
      allowProduction,
      noRowData,
      timeout,
      folders,
      destinations,
      ...(remote ? undefined : forOperators),
    };
  },
  nextSteps: () => [{ why: "See which database a call reaches.", command: "status" }],
});
