import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Login } from "@hana-mcp/sandbox";
import { type Folder, temporaryFolder, until } from "../src/index.ts";
import { hanaVariables } from "./servers.ts";

export interface HttpServer extends AsyncDisposable {
  pid: number;
  url: string;
  /** The text of a tool's first block. Throws if the tool fails. */
  call(tool: string, args: object): Promise<string>;
}

const MAIN = fileURLToPath(new URL("../../../apps/mcp-http/dist/main.js", import.meta.url));

/** The workspace tools are served only with authentication. */
const TOKEN = "benchmark";

export const NGINX: string | undefined = ["nginx", "/usr/sbin/nginx"].find((path) => !spawnSync(path, ["-v"]).error);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts a program on a free loopback port, with a client so thin that it adds the same little to every server. */
async function start(launch: (port: number, folder: Folder) => ChildProcess): Promise<HttpServer> {
  const [port, folder] = [await freePort(), temporaryFolder()];
  const child = launch(port, folder);
  const ended = once(child, "exit");
  const url = `http://127.0.0.1:${port}/mcp`;
  await until(() => fetch(url).catch(() => false));
  const headers = { "content-type": "application/json", accept: "application/json", authorization: `Bearer ${TOKEN}` };
  const agent = new Agent({ keepAlive: true });
  let id = 0;
  return {
    pid: child.pid!,
    url,
    async call(name, args) {
      const body = JSON.stringify({
        jsonrpc: "2.0",
        id: ++id,
        method: "tools/call",
        params: { name, arguments: args },
      });
      const sent = request({ host: "127.0.0.1", port, path: "/mcp", method: "POST", headers, agent }).end(body);
      const answer = await text((await once(sent, "response"))[0]);
      const { result } = JSON.parse(answer);
      if (!result || result.isError) throw new Error(`${name} failed: ${answer.slice(0, 500)}`);
      return result.content[0].text;
    },
    async [Symbol.asyncDispose]() {
      agent.destroy();
      child.kill();
      await ended;
      folder[Symbol.dispose]();
    },
  };
}

const node = (args: string[], { path }: Folder, env: Record<string, string>): ChildProcess =>
  spawn(process.execPath, args, { cwd: path, env: { HOME: path, ...env }, stdio: "ignore" });

export function startOursOnHttp(login: Login, flags: string[] = []): Promise<HttpServer> {
  const env = { ...hanaVariables(login), ...(flags.includes("--toolsets") && { HANA_MCP_AUTH_TOKEN: TOKEN }) };
  return start((port, folder) => node([MAIN, "--port", `${port}`, "--rate-limit", "0", ...flags], folder, env));
}

export function startHanaMcpServerOnHttp(entry: string, login: Login): Promise<HttpServer> {
  const program = join(dirname(entry), "src/server/http-index.js");
  return start((port, folder) => node([program], folder, { ...hanaVariables(login), MCP_HTTP_PORT: `${port}` }));
}

/** Hands each request to the next replica in turn. */
export function startNginx(replicas: readonly HttpServer[]): Promise<HttpServer> {
  return start((port, folder) => {
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
    const config = folder.write(
      "nginx.conf",
      `daemon off; master_process off; pid nginx.pid; events {}
       http {
         access_log off; ${paths.join(" ")}
         upstream replicas { ${replicas.map(({ url }) => `server ${new URL(url).host};`).join(" ")} }
         server {
           listen 127.0.0.1:${port};
           location / { proxy_pass http://replicas; proxy_http_version 1.1; proxy_set_header Host $http_host; }
         }
       }`,
    );
    return spawn(NGINX!, ["-p", folder.path, "-e", "stderr", "-c", config], { stdio: "inherit" });
  });
}
