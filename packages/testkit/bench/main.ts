import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Peers } from "./servers.ts";

// npm run bench -- [suite …] [--hana-cli ENTRY] [--hana-mcp-server ENTRY] [--server-filesystem ENTRY]
const entry = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "hana-cli": entry, "hana-mcp-server": entry, "server-filesystem": entry },
});
const peers: Peers = Object.fromEntries(
  Object.entries(values).map(([name, path]) => [name, resolve(process.env.INIT_CWD ?? ".", path)]),
);

const known = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const chosen = positionals.includes("all") ? known : positionals.length ? positionals : ["core"];
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no suite ${unknown}. Choose all, or from: ${known.join(", ")}.`);

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}. Medians.`);
for (const name of chosen)
  await ((await import(`./suites/${name}.ts`)) as { run(peers: Peers): Promise<void> }).run(peers);
