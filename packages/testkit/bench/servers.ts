import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import type { Login } from "@hana-mcp/sandbox";
import { type Json, MAIN, temporaryFolder } from "../src/index.ts";

/** The entry points of the programs to measure beside ours, by name. */
export type Peers = Partial<Record<"hana-cli" | "hana-mcp-server" | "server-filesystem", string>>;

export interface StdioServer extends AsyncDisposable {
  pid: number;
  /** The result, and the bytes of the whole reply. */
  request(method: string, params?: object): Promise<{ result: Json; bytes: number }>;
  /** The text of a tool's first block. Throws if the tool fails. */
  call(tool: string, args?: object): Promise<string>;
}

/** Starts an MCP server on stdio, with a client so thin that it adds the same little to every server. */
export async function startStdio(args: string[], env: Record<string, string> = {}, cwd?: string): Promise<StdioServer> {
  const empty = temporaryFolder({ "package.json": {} });
  const PATH = [dirname(process.execPath), process.env.PATH].join(process.platform === "win32" ? ";" : ":");
  const child = spawn(process.execPath, args, {
    cwd: cwd ?? empty.path,
    env: { PATH, HOME: empty.path, ...env },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const waiting = new Map<number, (reply: { result: Json; bytes: number }) => void>();
  const ended = once(child, "exit");
  createInterface(child.stdout).on("line", (line) => {
    const { id, result, error } = line.startsWith("{") ? JSON.parse(line) : ({} as Json);
    waiting.get(id)?.({ result: result ?? { isError: true, error }, bytes: Buffer.byteLength(line) });
    waiting.delete(id);
  });
  const send = (message: object): unknown => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let nextId = 0;
  const request: StdioServer["request"] = (method, params = {}) =>
    new Promise((resolve) => {
      waiting.set(++nextId, resolve);
      send({ id: nextId, method, params });
    });
  await request("initialize", {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "bench", version: "0" },
  });
  send({ method: "notifications/initialized" });
  return {
    pid: child.pid!,
    request,
    async call(name, args = {}) {
      const { result } = await request("tools/call", { name, arguments: args });
      if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result).slice(0, 500)}`);
      return result.content[0].text;
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await ended;
      empty[Symbol.dispose]();
    },
  };
}

/** The variables by which hana-mcp-server, and so ours too, reaches a sandbox. */
export function hanaVariables({ host, port, user, password }: Login): Record<string, string> {
  return {
    HANA_HOST: host,
    HANA_PORT: String(port),
    HANA_USER: user,
    HANA_PASSWORD: password,
    HANA_SCHEMA: "SALES",
    HANA_ENCRYPT: "false",
  };
}

export function hanaCliVariables({ host, port, user, password }: Login): Record<string, string> {
  return { HANA_CLI_HOST: host, HANA_CLI_PORT: String(port), HANA_CLI_USER: user, HANA_CLI_PASSWORD: password };
}

export function startOurs(login: Login, flags: string[] = [], cwd?: string): Promise<StdioServer> {
  return startStdio([MAIN, ...flags], hanaVariables(login), cwd);
}
