import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Command, Settings } from "@hana-mcp/command";
import { Connections, Resolver } from "@hana-mcp/connection";
import { JobTable } from "./jobs.ts";
import { createLogger, type Logger } from "./logger.ts";
import type { HanaOptions } from "./options.ts";
import { mayAdminister, mayWrite } from "./policy.ts";
import { Registry } from "./registry.ts";

/** What all calls of one runtime share. */
export interface Services {
  options: HanaOptions;
  settings: Settings;
  cwd: string;
  registry: Registry;
  resolver: Resolver;
  connections: Connections;
  jobs: JobTable;
  log: Logger;
}

export function createServices(given: HanaOptions, commands: readonly Command[]): Services {
  const {
    cwd = process.cwd(),
    home = homedir(),
    env = process.env,
    driver = "hana-client",
    remote = false,
    connection,
  } = given;
  const absolute = (path: string): string => resolve(cwd, path);
  const optional = (path: string | undefined): string | undefined => path && absolute(path);
  const options = {
    ...given,
    allowPaths: given.allowPaths?.map(absolute),
    auditLog: optional(given.auditLog),
    destinations: optional(given.destinations),
  };
  const closedList = (list: readonly string[] | undefined): readonly string[] | undefined =>
    list ?? (remote ? [] : undefined);
  const byDefault =
    typeof connection === "object"
      ? async () => ({ credentials: connection, source: "the connection option" })
      : connection;
  return {
    options,
    cwd,
    settings: {
      version: options.version ?? "unknown",
      driver,
      allowWrite: mayWrite(options, undefined),
      allowAdmin: mayAdminister(options, undefined),
      allowProduction: options.allowProduction ?? false,
      writeTo: options.writeTo ?? [],
      allowHosts: options.allowHosts ?? [],
      noRowData: options.noRowData ?? false,
      toolsets: options.toolsets ?? ["hana"],
      timeout: options.timeout,
      auditLog: options.auditLog,
      launch: options.launch,
      remote,
      env,
      home,
      docs: options.docs?.map(absolute) ?? [],
      exclude: options.exclude ?? [],
      semantics: optional(options.semantics ?? env.HANA_SEMANTICS_PATH),
      embeddingUrl: options.embeddingUrl,
      embeddingModel: options.embeddingModel,
    },
    registry: new Registry(commands, options.toolsets ?? ["hana"]),
    resolver: new Resolver({
      cwd,
      home,
      env,
      allowPaths: closedList(options.allowPaths),
      allowHosts: closedList(options.allowHosts),
      destinations: options.destinations,
      remote,
      byDefault: options.destination ?? byDefault,
    }),
    connections: new Connections({
      driver,
      idleSeconds: options.idleTimeout,
      mostPools: options.mostPools,
      driverThreads: options.driverThreads,
    }),
    jobs: new JobTable(),
    log: createLogger(options.logLevel),
  };
}
