import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readChangesets } from "@changesets/read";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { bundledBy, workspaceAt } from "../scripts/workspace.ts";
import server from "../server.json" with { type: "json" };
import { CHECKOUT } from "./outside.ts";

const { apps, libraries } = workspaceAt(CHECKOUT);

test.each(apps)("the repository installs the programs and the dependencies of $name", (app) => {
  expect(manifest.dependencies).toEqual(app.dependencies);
  expect(manifest.optionalDependencies).toEqual(app.optionalDependencies);
  for (const [name, file] of Object.entries(app.bin))
    expect(join(CHECKOUT, manifest.bin[name])).toBe(join(app.folder, file));
});

test.each(apps)("$name has the optional dependencies of the libraries that it bundles", (app) => {
  const bundled = libraries.filter(({ name }) => bundledBy(app, libraries).has(name));

  expect(app.optionalDependencies).toEqual(Object.assign({}, ...bundled.map((each) => each.optionalDependencies)));
});

test("server.json names the stdio server as its package.json does", () => {
  const { name, version, mcpName } = apps.find((app) => app.bin["hana-mcp"]);

  expect(server).toMatchObject({ name: mcpName, version, packages: [{ identifier: name, version }] });
});

test("a package that was never released has a changeset, or it would be published as 0.0.0", async () => {
  const waiting = (await readChangesets(CHECKOUT)).flatMap(({ releases }) => releases.map(({ name }) => name));
  const unreleased = [...libraries, ...apps].filter(({ version }) => version === "0.0.0").map(({ name }) => name);

  expect(unreleased.filter((name) => !waiting.includes(name))).toEqual([]);
});

/** Releases one changeset in a copy of the manifests in which every version is 1.0.0. */
async function release(changeset) {
  const copy = mkdtempSync(join(tmpdir(), "hana-mcp-release-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  const read = (file) => readFileSync(join(copy, file), "utf8");
  const manifests = globSync("{packages,apps}/*/package.json", { cwd: CHECKOUT });
  const settings = ["package.json", "pnpm-workspace.yaml", "biome.json", "server.json", ".changeset/config.json"];
  for (const file of [...manifests, ...settings]) cpSync(join(CHECKOUT, file), join(copy, file));
  for (const file of manifests)
    writeFileSync(join(copy, file), JSON.stringify({ ...JSON.parse(read(file)), version: "1.0.0" }));
  writeFileSync(join(copy, ".changeset/fix.md"), changeset);
  await execa("git", ["init"], { cwd: copy });

  await execa(process.execPath, [join(CHECKOUT, "scripts/version.ts")], { cwd: copy });

  const changed = Object.values(workspaceAt(copy))
    .flat()
    .filter(({ version }) => version !== "1.0.0");
  return { read, versions: Object.fromEntries(changed.map(({ name, version }) => [name, version])) };
}

test("a library's fix releases it and the apps that bundle it, and nothing else", async () => {
  const { read, versions } = await release('---\n"@hana-mcp/tabular": patch\n---\n\nKeep leading zeros.\n');

  expect(versions).toEqual({
    "@hana-mcp/tabular": "1.0.1",
    "@hana-mcp/mcp-stdio": "1.0.1",
    "@hana-mcp/mcp-http": "1.0.1",
  });
  for (const folder of ["packages/tabular", "apps/mcp-stdio", "apps/mcp-http"])
    expect(read(`${folder}/CHANGELOG.md`)).toContain("Keep leading zeros.");
  expect(JSON.parse(read("server.json"))).toMatchObject({ version: "1.0.1", packages: [{ version: "1.0.1" }] });
});

test("an app's own change releases only that app", async () => {
  const { versions } = await release('---\n"@hana-mcp/mcp-http": minor\n---\n\nAdd a flag.\n');

  expect(versions).toEqual({ "@hana-mcp/mcp-http": "1.1.0" });
});
