import { connectClient, startSandbox } from "@hana-mcp/testkit";
import { afterAll } from "vitest";

/** A sandbox for the whole test file, with a way to connect more clients to it. */
export async function startSystem(options: Parameters<typeof startSandbox>[1], setup: string[] = []) {
  const hana = await startSandbox(setup, options);
  const clients: AsyncDisposable[] = [];
  const connect = async (flags: object = {}, login: object = {}) => {
    const client = await connectClient({ connection: { ...hana.connection, ...login }, ...flags });
    clients.push(client);
    return client;
  };
  afterAll(async () => {
    await Promise.all(clients.map((client) => client[Symbol.asyncDispose]()));
    await hana.stop();
  });
  return { hana, connect, client: await connect() };
}
