import { homedir } from "node:os";
import { messageOf } from "@hana-mcp/command";
import { CLIENT_NAMES, type ClientName, DEFAULT_SERVER_NAME, planInstallation } from "@hana-mcp/core-catalog";
import { FlagError, hanaOptionsOf, parseFlags } from "@hana-mcp/mcp";
import { INSTALL_FLAGS, STDIO_FLAGS } from "./flags.ts";
import { launchOf } from "./start.ts";

const DONE = { add: "Added", update: "Updated", none: "Already there:" };

/** Adds the server, with the other flags given, to a client's configuration. */
export async function install(words: string[]): Promise<void> {
  const withClient = words.map((word, at) =>
    word === "--install" && (words[at + 1] ?? "-").startsWith("-") ? "--install=claude-desktop" : word,
  );
  const {
    install: client,
    global = false,
    "dry-run": dryRun,
    ...flags
  } = parseFlags({ ...STDIO_FLAGS, ...INSTALL_FLAGS }, withClient, process.env);
  if (!CLIENT_NAMES.includes(client as ClientName))
    throw new FlagError(`--install takes ${CLIENT_NAMES.join(", ")}; not ${client}.`);
  // Flags that contradict each other should fail here, and not later in a client's log.
  hanaOptionsOf({ ...flags, "audit-log": undefined });
  const name = flags.name ?? DEFAULT_SERVER_NAME;
  try {
    const plan = await planInstallation(
      { client: client as ClientName, name, global, launch: launchOf(flags) },
      { home: homedir(), env: process.env, project: process.cwd() },
    );
    if (!dryRun && plan.change !== "none") await plan.write();
    const lines = [
      `${dryRun ? "Nothing was written. The entry would be" : DONE[plan.change]} ${name} in ${plan.file}`,
      JSON.stringify(plan.entry, undefined, 2),
      !dryRun && `Restart ${client} to load it.`,
      !flags.demo &&
        !flags.destination &&
        "No login was written. The server finds one in the project that a call names; hana-mcp doctor --projectPath DIR tests it.",
      import.meta.url.includes("/_npx/") &&
        "This copy lies in npx's cache, which npm may clear. Install the package, and run --install again.",
    ];
    process.stdout.write(`${lines.filter(Boolean).join("\n")}\n`);
  } catch (error) {
    throw new FlagError(messageOf(error));
  }
}
