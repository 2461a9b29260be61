import { fileURLToPath, pathToFileURL } from "node:url";
import type { Arguments, Call } from "@hana-mcp/command";
import { createMcpServer } from "@hana-mcp/mcp";
import { createHana, type HanaOptions } from "@hana-mcp/runtime";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ElicitRequestSchema, ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { temporaryFolder } from "./folder.ts";
import type { Json } from "./results.ts";

/** The built stdio server. */
export const MAIN: string = fileURLToPath(new URL("../../../apps/mcp-stdio/dist/main.js", import.meta.url));

export interface TestClient extends AsyncDisposable {
  mcp: Client;
  /** Calls a tool and parses its first block: a result, or `{error}`. */
  call(tool: string, args?: Arguments): Promise<Json>;
  /** Runs a command through `hana_apply`, and throws if it fails. */
  run(command: string, args?: Arguments): Promise<Json>;
  /** Runs a command that has to fail, and returns its error. */
  fail(command: string, args?: Arguments): Promise<Json>;
  /** Makes a suggested call exactly as it stands. */
  follow(call: Call): Promise<Json>;
}

export interface ClientAbilities {
  roots?: string[];
  /** The person's answer to a question. */
  answer?(question: string): boolean;
}

export async function clientOver(
  transport: Transport,
  { roots, answer }: ClientAbilities = {},
  cleanUp?: () => unknown,
): Promise<TestClient> {
  const mcp = new Client(
    { name: "test", version: "0" },
    { capabilities: { ...(roots && { roots: {} }), ...(answer && { elicitation: {} }) } },
  );
  if (roots)
    mcp.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: roots.map((path) => ({ uri: pathToFileURL(path).href })),
    }));
  if (answer)
    mcp.setRequestHandler(ElicitRequestSchema, ({ params }) =>
      answer(params.message) ? { action: "accept", content: { confirm: true } } : { action: "decline" },
    );
  await mcp.connect(transport);
  const call: TestClient["call"] = async (name, args = {}) => {
    const { content, isError } = await mcp.callTool({ name, arguments: args }, undefined, { timeout: 600_000 });
    const value = JSON.parse((content as { text: string }[])[0]!.text);
    if (Boolean(isError) !== (Object.keys(value).join() === "error"))
      throw new Error(`isError does not match the answer of ${name}.`);
    return value;
  };
  const expecting =
    (failure: boolean) =>
    async (command: string, args: Arguments = {}) => {
      const value = await call("hana_apply", { command, args });
      if ((Object.keys(value).join() === "error") !== failure)
        throw new Error(`${command} answered ${JSON.stringify(value).slice(0, 2000)}`);
      return failure ? value.error : value;
    };
  return {
    mcp,
    call,
    run: expecting(false),
    fail: expecting(true),
    follow: (suggested) => call(suggested.tool, suggested.arguments),
    [Symbol.asyncDispose]: () => mcp.close().then(async () => void (await cleanUp?.())),
  };
}

/** A real MCP client on a server in this process. It sees none of this machine's variables or connection files. */
export async function connectClient(options: HanaOptions = {}, abilities?: ClientAbilities): Promise<TestClient> {
  const empty = temporaryFolder();
  const hana = createHana({ env: {}, home: empty.path, cwd: empty.path, ...options } as HanaOptions<[]>);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpServer({ hana: () => hana, version: "0" }).connect(far);
  return clientOver(near, abilities, () => hana.close().then(() => empty[Symbol.dispose]()));
}

/** A real MCP client on the built server, as a child process. */
export function spawnClient(
  flags: string[] = [],
  { env = {}, cwd }: { env?: Record<string, string>; cwd?: string } = {},
  abilities?: ClientAbilities,
): Promise<TestClient> {
  const empty = temporaryFolder();
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [MAIN, ...flags],
    env: { HOME: empty.path, USERPROFILE: empty.path, ...env },
    cwd: cwd ?? empty.path,
  });
  return clientOver(transport, abilities, () => empty[Symbol.dispose]());
}
