import { existsSync } from "node:fs";
import { type Cell, defineCommand, messageOf, notAllowed, param, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { assertLocal } from "../shared/local.ts";
import { DEFAULT_SERVER_NAME, planInstallation, serversIn } from "./client-file.ts";
import { CLIENT_NAMES, clientsOn } from "./clients.ts";

const OUR_PROGRAM = /hana-mcp(?!-server)|mcp-stdio/;

export const mcpServerInstall = defineCommand({
  name: "mcpServerInstall",
  aliases: ["mcp", "mcpInstall", "mcp-install"],
  category: "developer-tools",
  summary: "Add this server, with exactly the flags that it runs with, to the configuration of an MCP client.",
  notes: [
    "It asks first, writes no password, and never changes an entry that is there. For other flags, run hana-mcp --install CLIENT with them.",
  ],
  tags: ["mcp", "install", "client", "setup"],
  useCases: ["Use the same server in a second editor", "Add the server to a project's .mcp.json"],
  intents: [
    "install the MCP server in Claude Desktop",
    "add this server to VS Code",
    "set up hana-mcp in Cursor",
    "register the server with my MCP client",
    "write the mcp.json entry for me",
    "I want these HANA tools in my other editor too",
    "configure Claude Code to use this server",
    "make it available to GitHub Copilot",
    "edit claude_desktop_config.json",
    "hook this up to Windsurf, Cline or Zed",
    "MCP-Server in Claude einrichten",
    "Den Server im Editor registrieren",
    "register this server in Claude Desktop",
    "hook hana-mcp into VS Code",
    "write the MCP entry for Cursor",
    "make these tools available in my editor",
  ],
  related: ["mcpServerStatus", "config"],
  effect: "write-file",
  offline: true,
  input: () =>
    z.object({
      client: z
        .enum([...CLIENT_NAMES, "auto"])
        .default("auto")
        .describe("auto: each one whose file exists"),
      name: param.name("The entry's name").default(DEFAULT_SERVER_NAME),
      global: param.flag("Write the user's file, where the client also has one for the project"),
      dryRun: param.dryRun(),
    }),
  parameterAliases: { dr: "dryRun" },
  examples: [
    { title: "See the entry for VS Code", args: { client: "vscode", dryRun: true }, expect: "The file and the entry." },
    {
      title: "Add it to Claude Desktop",
      args: { client: "claude-desktop" },
      expect: "A request to confirm, then the file.",
      tips: ["Restart the client."],
    },
  ],
  async run({ client, name, global, dryRun }, context) {
    const { settings, files } = context;
    assertLocal(settings, "the settings of MCP clients");
    const { launch } = settings;
    if (!launch) throw notAllowed("Only the hana-mcp program can install itself: hana-mcp --install CLIENT");
    const machine = { ...settings, project: files.base };
    const known = clientsOn(machine);
    const present = CLIENT_NAMES.filter((each) => existsSync((!global && known[each].project) || known[each].user));
    const clients = client === "auto" ? present : [client];
    if (clients.length === 0)
      throw parameterError(`No client's file was found. Pass client: ${CLIENT_NAMES.join(", ")}.`);
    const plans = await Promise.all(
      clients.map((each) => planInstallation({ client: each, name, global, launch }, machine)),
    );
    for (const { file, inProject, change } of plans) {
      if (inProject) await files.writable(file, { credentials: true, overwrite: true });
      // Its variables may lead to a database for which these flags were never meant.
      if (change === "update")
        throw notAllowed(`${file} has another entry named ${name}, and no call changes one.`, {
          causes: ["The user can, with hana-mcp --install."],
          next: [{ why: "Add it under another name.", args: { name: "<name>" } }],
        });
    }
    const due = plans.filter(({ change }) => change === "add");
    if (due.length && !dryRun) {
      const started = [launch.command, ...launch.args].join(" ");
      await context.confirm({
        what: `make MCP clients start ${started}, through ${due.map(({ file }) => file).join(" and ")}`,
      });
      for (const plan of due) await plan.write();
    }
    return {
      name,
      ...launch,
      dryRun: dryRun || undefined,
      columns: ["CLIENT", "FILE", "CHANGE"],
      rows: plans.map((plan) => [plan.client, plan.file, plan.change]),
    };
  },
  nextSteps: () => [{ why: "See which clients have it.", command: "mcpServerStatus" }],
});

export const mcpServerStatus = defineCommand({
  name: "mcpServerStatus",
  aliases: ["mcp-status", "mcpStatus"],
  category: "developer-tools",
  summary: "Show which MCP clients on this machine have this server in their configuration.",
  notes: ["It shows the names of this server's entries, and nothing else of a client's file."],
  tags: ["mcp", "client", "setup"],
  useCases: ["Find out why a client does not show the tools", "Find the file that holds the server's flags"],
  intents: [
    "which MCP clients have this server configured",
    "is hana-mcp installed in Claude Desktop",
    "check the MCP setup",
    "the HANA tools do not show up in VS Code",
    "where is my MCP client's config file",
    "did the installation into Cursor work",
    "is my mcp.json broken",
    "in which editors is the server registered",
    "under what name is the server configured",
    "is it set up for this project or for the user",
    "In welchen Clients ist der MCP-Server eingerichtet",
    "MCP-Installation prüfen",
    "is this server already registered in my editor",
    "in which assistants is hana-mcp set up",
    "check whether the MCP configuration has our entry",
  ],
  related: ["mcpServerInstall", "config", "doctor"],
  effect: "read",
  offline: true,
  input: () => z.object({}),
  examples: [
    {
      title: "See where it is installed",
      args: {},
      expect: "Each client's files, and whether they start this server.",
    },
  ],
  async run(_, { settings, files }) {
    assertLocal(settings, "the settings of MCP clients");
    const isOurs = (entry: unknown): boolean => {
      const { command, args } = (entry ?? {}) as { command?: unknown; args?: unknown };
      return [command, args]
        .flat()
        .some((word) => typeof word === "string" && (word === settings.launch?.args[0] || OUR_PROGRAM.test(word)));
    };
    const stateOf = async (file: string, key: string, inProject: boolean): Promise<Cell[]> => {
      if (inProject) await files.writable(file, { credentials: true, overwrite: true });
      if (!existsSync(file)) return ["no file", null];
      const names = Object.entries(await serversIn(file, key)).flatMap(([name, entry]) => (isOurs(entry) ? name : []));
      return names.length ? ["installed", names.join(", ")] : ["not installed", null];
    };
    const rows = Object.entries(clientsOn({ ...settings, project: files.base })).flatMap(
      ([client, { key, user, project }]) =>
        [user, ...(project ? [project] : [])].map(async (file, at) => [
          client,
          at ? "project" : "user",
          ...(await stateOf(file, key, at > 0).catch((error: unknown) => ["unreadable", messageOf(error)])),
          file,
        ]),
    );
    return { columns: ["CLIENT", "SCOPE", "STATE", "DETAIL", "FILE"], rows: await Promise.all(rows) };
  },
  nextSteps: ({ rows }) =>
    rows
      .filter((row) => row[2] === "not installed")
      .map(([client, scope]) => ({
        why: `See what adding it to ${client} would write.`,
        command: "mcpServerInstall",
        args: { client, global: scope === "user", dryRun: true },
      })),
});
