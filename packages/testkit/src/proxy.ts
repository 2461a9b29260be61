import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Proxy extends AsyncDisposable {
  port: number;
  /** What clients have sent since the last `reset`: one entry per request, with its message type and any SQL. */
  requests: { connection: number; type: number; sql?: string }[];
  reset(): void;
  /** Drops every open connection, as a network fault does. */
  cut(): void;
  /** Passes on the next request that matches, and drops its connection before the reply. */
  cutAfter(matches: (request: Proxy["requests"][number]) => boolean): void;
}

const [GREETING, HEADER, FIRST_PART, SQL_PART] = [14, 32, 56, 3];

function sqlIn(packet: Buffer): string | undefined {
  for (let at = FIRST_PART; at + 16 <= packet.length; at += 16 + Math.ceil(packet.readInt32LE(at + 8) / 8) * 8) {
    if (packet[at] === SQL_PART) return packet.toString("utf8", at + 16, at + 16 + packet.readInt32LE(at + 8));
  }
  return undefined;
}

/** Stands between a driver and a sandbox, to count round trips, read the SQL sent, and break connections. */
export async function startProxy(target: { port: number }): Promise<Proxy> {
  const sockets = new Set<Socket>();
  const requests: Proxy["requests"] = [];
  let trigger: Parameters<Proxy["cutAfter"]>[0] | undefined;
  let connections = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const connection = connections++;
    const database = connect({ port: target.port, host: "127.0.0.1", noDelay: true });
    let [pending, skip] = [Buffer.alloc(0), GREETING];
    sockets.add(client);
    client.pipe(database).pipe(client);
    client.on("data", (chunk: Buffer) => {
      pending = Buffer.concat([pending, chunk.subarray(skip)]);
      skip = Math.max(0, skip - chunk.length);
      for (
        let size;
        pending.length >= HEADER && pending.length >= (size = HEADER + pending.readUInt32LE(12));
        pending = pending.subarray(size)
      ) {
        const request = { connection, type: pending[HEADER + 13]!, sql: sqlIn(pending.subarray(0, size)) };
        requests.push(request);
        if (!trigger?.(request)) continue;
        trigger = undefined;
        database
          .unpipe(client)
          .once("data", () => client.destroy())
          .resume();
      }
    });
    client.on("error", () => undefined).on("close", () => (sockets.delete(client), database.destroy()));
    database.on("error", () => undefined).on("close", () => client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = (): void => sockets.forEach((socket) => socket.destroy());
  return {
    port: (server.address() as AddressInfo).port,
    requests,
    reset: () => void (requests.length = 0),
    cut,
    cutAfter: (matches) => void (trigger = matches),
    [Symbol.asyncDispose]: async () => (cut(), void server.close()),
  };
}
