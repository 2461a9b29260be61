import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { CommandError, notAllowed, type ProjectContext, parameterError } from "@hana-mcp/command";
import { holdsCredentials, isInside, realPathOf } from "@hana-mcp/path-guard";
import { type ConnectionConfig, connectionError, isHostListed } from "./config.ts";
import { CfBindings } from "./sources/cf-bindings.ts";
import { readConnectionFile } from "./sources/connection-file.ts";
import { configFromCredentials } from "./sources/credentials.ts";
import { Destinations } from "./sources/destinations.ts";
import { candidateFiles, fileNames } from "./sources/project.ts";
import { isFile, type Json } from "./sources/text-file.ts";
import { expiryOf } from "./sources/token-broker.ts";
import { credentialsInVariables } from "./sources/variables.ts";

export interface ResolverOptions {
  cwd: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  /** The folders in which a caller may name a project. Left out: anywhere. */
  allowPaths?: readonly string[];
  /** The hosts that a caller may name. Left out: any. */
  allowHosts?: readonly string[];
  destinations?: string;
  /** Callers are on other machines, and are not told which file holds the default. */
  remote?: boolean;
  /** The server's default: the name of a destination, or credentials. Left out: variables and files. */
  byDefault?: string | (() => Promise<{ credentials: Json; source: string }>);
}

/** What one call brings along. */
export interface Resolution {
  project?: ProjectContext;
  /** What the transport chose, such as HTTP headers: a destination's name, or credentials. */
  requested?: string | Json;
  /** The only databases that this caller may reach, by any route. Left out: all. */
  destinations?: readonly string[];
}

const HOW_TO_ADD = [
  "Pass __projectContext.projectPath: the folder of a project with default-env.json, .env or .cdsrc-private.json.",
  "Or set HANA_HOST, HANA_PORT, HANA_USER and HANA_PASSWORD for the server.",
  "Or start the server with --demo, to try it on a sandbox.",
];

/** Decides which database a call reaches. Files are read on every call, so an edit takes effect at once. */
export class Resolver {
  readonly #options: ResolverOptions;
  readonly #bindings: CfBindings;
  readonly destinations: Destinations;
  /** Read once, since going through `process.env` is slow. */
  #inVariables: [Json | undefined] | undefined;

  constructor(options: ResolverOptions) {
    this.#options = { ...options, home: realPathOf(options.home), allowPaths: options.allowPaths?.map(realPathOf) };
    this.#bindings = new CfBindings(options.env);
    this.destinations = new Destinations(options.destinations, { bindings: this.#bindings });
  }

  /** The first source that applies decides. Its failure is the answer: no other database is tried. */
  async resolve({ project = {}, requested, destinations }: Resolution): Promise<ConnectionConfig> {
    const { host, port = 30_013, user, password, database, schema, encrypt, trustStore, destination } = project;
    const mayUse = (name: string): boolean => destinations?.includes(name) ?? true;
    const inProject = project.projectPath || project.connectionFile;
    const byName = !host && (destination || (!inProject && typeof (requested ?? this.#options.byDefault) === "string"));
    if (destinations && !byName) {
      throw notAllowed(`This caller may reach only these destinations: ${destinations.join(", ") || "none"}.`, {
        causes: ["Name one in the x-mcp-destination header, or in __projectContext.destination."],
      });
    }
    if (host)
      return this.#direct({ host, port, user, password, database, schema, encrypt, trustStore }, "__projectContext");
    const stray = (["port", "user", "password", "database", "encrypt"] as const).find(
      (key) => project[key] !== undefined,
    );
    if (stray) throw parameterError(`__projectContext.${stray} only goes with __projectContext.host.`);
    let config: ConnectionConfig;
    if (destination) config = await this.#destination(destination, mayUse);
    else if (inProject) config = await this.#ofCallersProject(project);
    else if (typeof requested === "string") config = await this.#destination(requested, mayUse);
    else if (requested) config = this.#direct(requested, "the request's headers");
    else {
      config = await this.#byDefault(project, mayUse);
      if (this.#options.remote && isAbsolute(config.source)) config.source = "the server's default connection";
    }
    return schema ? { ...config, schema } : config;
  }

  /** Whether the project's own folder, or its db folder, has a file that describes a HANA connection. */
  async holdsConnection({ projectPath = ".", connectionFile }: ProjectContext): Promise<boolean> {
    const folder = realPathOf(resolve(this.#options.cwd, projectPath));
    const folders = [folder, join(folder, "db")];
    const usual = folders.flatMap((place) =>
      [...fileNames(false), ...fileNames(true)].map((name) => join(place, name)),
    );
    const paths = connectionFile ? [resolve(folder, connectionFile), ...usual] : usual;
    const own = paths.filter((path) => folders.includes(dirname(path)) && isFile(path));
    return (await this.#first(own).catch(() => undefined)) !== undefined;
  }

  async #ofCallersProject(project: ProjectContext): Promise<ConnectionConfig> {
    const { allowPaths, remote } = this.#options;
    const config = await this.#ofProject(project, allowPaths);
    // A caller can write any file but a credential file, so what another one says counts as the caller's own word.
    const mayBeTheirs = remote && !holdsCredentials(realPathOf(config.source));
    return mayBeTheirs ? this.#namedByCaller(config) : config;
  }

  #direct(credentials: Json, source: string): ConnectionConfig {
    return this.#namedByCaller(configFromCredentials(credentials, source));
  }

  #namedByCaller(config: ConnectionConfig): ConnectionConfig {
    // A user store key is this machine's login, and names a host of its own.
    if (config.userKey) throw notAllowed("A user store key can be used only in a configured connection.");
    const { allowHosts } = this.#options;
    if (allowHosts && !isHostListed(allowHosts, config))
      throw notAllowed(`${config.host}:${config.port} is not among the server's --allow-host entries.`);
    // HANA checks a token only at a login, and a pooled session would outlast it.
    if (config.token && (expiryOf(config.token) ?? Number.POSITIVE_INFINITY) <= Date.now())
      throw new CommandError({
        category: "AUTHENTICATION_ERROR",
        message: `The token in ${config.source} has expired.`,
      });
    return config;
  }

  #destination(name: string, mayUse: (name: string) => boolean): Promise<ConnectionConfig> {
    if (!mayUse(name)) throw notAllowed(`This caller may not use the destination ${name}.`);
    return this.destinations.resolve(name, mayUse);
  }

  async #first(paths: Iterable<string>, profile?: string): Promise<ConnectionConfig | undefined> {
    for (const path of paths) {
      const config = await readConnectionFile(path, { bindings: this.#bindings, profile });
      if (config) return config;
    }
    return undefined;
  }

  async #ofProject(
    { projectPath = ".", connectionFile, admin, profile }: ProjectContext,
    roots: readonly string[] | undefined,
  ): Promise<ConnectionConfig> {
    const admits = (path: string): boolean => roots?.some((root) => isInside(root, realPathOf(path))) ?? true;
    const folder = realPathOf(resolve(this.#options.cwd, projectPath));
    const named = connectionFile && resolve(folder, connectionFile);
    const outside = [folder, named].find((path) => path && !admits(path));
    if (outside) throw notAllowed(`${outside} is outside the server's --allow-path folders.`);
    if (!existsSync(folder) || isFile(folder))
      throw connectionError(`The projectPath ${folder} is not a folder.`, ["A file is named with connectionFile."]);
    if (named && !isFile(named)) throw connectionError(`The connection file ${named} does not exist.`);
    const config = await this.#first(
      named ? [named] : candidateFiles(folder, admin, { home: this.#options.home, admits }),
      profile,
    );
    if (config) return config;
    if (named) throw connectionError(`${named} describes no HANA connection.`);
    throw connectionError(
      `No HANA connection was found for ${folder}. Looked for ${fileNames(admin).join(", ")} there, in its db folder and in its parents.`,
      ["Add one of these files, or name another with __projectContext.connectionFile."],
    );
  }

  async #byDefault({ admin, profile }: ProjectContext, mayUse: (name: string) => boolean): Promise<ConnectionConfig> {
    const { byDefault, env, cwd, home } = this.#options;
    if (typeof byDefault === "string") return this.#destination(byDefault, mayUse);
    const given = await byDefault?.();
    if (given) return configFromCredentials(given.credentials, given.source, cwd);
    const source = "the server's environment variables";
    const credentials = (this.#inVariables ??= [credentialsInVariables(env, source, false)])[0];
    if (credentials) return configFromCredentials({ readOnly: env.HANA_READ_ONLY, ...credentials }, source, cwd);
    const { HANA_CLI_PROJECT_PATH: projectPath, HANA_CLI_CONN_FILE: connectionFile } = env;
    if (projectPath || connectionFile)
      return this.#ofProject({ projectPath, connectionFile, admin, profile }, undefined);
    const inHome = (admin ? ["default-env-admin.json"] : [".hana-cli/default.json", "default-env.json"])
      .map((name) => join(home, name))
      .filter(isFile);
    const { allowPaths } = this.#options;
    const start = realPathOf(cwd);
    const admits = (path: string): boolean =>
      !allowPaths || [start, ...allowPaths].some((root) => isInside(root, path));
    const config = await this.#first([...candidateFiles(start, admin, { home, admits }), ...inHome], profile);
    if (config) return config;
    throw connectionError(
      `No HANA connection is configured. Looked for ${fileNames(admin).join(", ")} in ${cwd}, and for variables.`,
      HOW_TO_ADD,
    );
  }
}
