// Turns the changesets of the current folder into versions and changelogs.
import { readFileSync, writeFileSync } from "node:fs";
import { readChangesets } from "@changesets/read";
import { writeChangeset } from "@changesets/write";
import { execa } from "execa";
import { bundledBy, workspaceAt } from "./workspace.ts";

const root = process.cwd();

/** Changesets releases no package for a change in its devDependencies, and that is what a bundled library is. */
async function addBundlingApps(): Promise<void> {
  const { apps, libraries } = workspaceAt(root);
  for (const { summary, releases } of await readChangesets(root)) {
    const changed = releases.filter(({ type }) => type !== "none").map(({ name }) => name);
    const forgotten = apps
      .filter((app) => !changed.includes(app.name) && changed.some((name) => bundledBy(app, libraries).has(name)))
      .map(({ name }) => ({ name, type: "patch" as const }));
    if (forgotten.length > 0) await writeChangeset({ summary, releases: forgotten }, root, { format: false });
  }
}

function updateServerJson(): void {
  const server = JSON.parse(readFileSync("server.json", "utf8"));
  const { version } = workspaceAt(root).apps.find(({ mcpName }) => mcpName === server.name)!;
  server.version = server.packages[0].version = version;
  writeFileSync("server.json", `${JSON.stringify(server, null, 2)}\n`);
}

await addBundlingApps();
await execa("changeset", ["version"], { preferLocal: true, localDir: import.meta.dirname, stdio: "inherit" });
updateServerJson();
