import { Connections, configFromCredentials } from "../src/index.ts";

export const DRIVERS = ["hana-client", "hdb"] as const;

/** Pools of their own, and a database on them. */
export function open(driver, credentials, { timeoutSeconds = 45, ...options } = {}) {
  const connections = new Connections({ driver, ...options });
  const stop = new AbortController();
  const on = (other = {}) =>
    connections.open(configFromCredentials({ ...credentials, ...other }, "the test"), {
      signal: stop.signal,
      timeoutSeconds,
    });
  return { db: on(), on, stop, connections, [Symbol.asyncDispose]: () => connections.close() };
}
