export { type ConnectionConfig, isHostListed, isLoopback, splitAddress, targetOf } from "./config.ts";
export { Connections, type ConnectionsOptions } from "./connections.ts";
export type { DriverName } from "./drivers/driver.ts";
export type { CallOptions, PooledDatabase } from "./pooled-database.ts";
export { type Resolution, Resolver, type ResolverOptions } from "./resolver.ts";
export { configFromCredentials } from "./sources/credentials.ts";
export { readSettings } from "./sources/text-file.ts";
