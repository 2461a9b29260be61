import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { loadDemo } from "./demo/index.ts";
import { Database } from "./engine/database.ts";
import type { SandboxOptions } from "./options.ts";
import { serveSocket } from "./wire/socket.ts";

/** Listens on loopback and returns the port. */
export async function serve(options: SandboxOptions): Promise<number> {
  const database = await Database.open(options);
  await loadDemo(database);
  const accept = (socket: Socket): void => serveSocket(socket, database);
  const { tlsCert, tlsKey } = options;
  const server =
    tlsCert && tlsKey
      ? (await import("node:tls")).createServer({ cert: readFileSync(tlsCert), key: readFileSync(tlsKey) }, accept)
      : createServer(accept);
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  database.port = (server.address() as AddressInfo).port;
  return database.port;
}
