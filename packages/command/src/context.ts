import type { Call, ProjectContext, Step } from "./calls.ts";
import type { Database, Loss } from "./database.ts";
import type { Command, Toolset } from "./define.ts";

export interface FileAccess {
  /** The command handles a credential file and hands none of its content to the caller. */
  credentials?: boolean;
}

export interface WriteOptions extends FileAccess {
  overwrite?: boolean;
  mode?: number;
}

/** The files that a call may reach. Relative paths start at `base`. */
export interface Files {
  readonly base: string;
  /** The real paths of the allowed folders. */
  roots(): Promise<readonly string[]>;
  /** The real path of a file or folder that exists and may be read. */
  readable(path: string, access?: FileAccess): Promise<string>;
  /** A JSON or `.env` file, read as connection files are. It may hold credentials: hand none to the caller. */
  readSettings(path: string): Promise<Record<string, unknown>>;
  /** The real path that a write would reach. Fails if a file is there and `overwrite` is not set. */
  writable(path: string, options?: WriteOptions): Promise<string>;
  /** Writes atomically and returns the real path. A function fills the temporary file that it is given. */
  write(
    path: string,
    content: string | Uint8Array | ((temporaryPath: string) => Promise<void>),
    options?: WriteOptions,
  ): Promise<string>;
  /** Whether a path is one that is never handed to a caller. For filtering the listing of a folder that `readable` has admitted. */
  isExcluded(realPath: string): boolean;
}

export interface Launch {
  command: string;
  args: readonly string[];
}

/** The server's flags, as far as commands act on them. */
export interface Settings {
  version: string;
  driver: "hana-client" | "hdb";
  allowWrite: boolean;
  allowAdmin: boolean;
  allowProduction: boolean;
  /** Empty where the flag is not given, as is `allowHosts`. */
  writeTo: readonly string[];
  allowHosts: readonly string[];
  noRowData: boolean;
  toolsets: readonly Toolset[];
  /** Seconds that a statement may run, if not the default. */
  timeout?: number;
  auditLog?: string;
  /** How a client starts a server like this one. Only the stdio server has it. */
  launch?: Launch;
  /** Callers are on other machines, so this machine's home folder and programs are not theirs. */
  remote: boolean;
  env: Readonly<Record<string, string | undefined>>;
  home: string;
  docs: readonly string[];
  exclude: readonly string[];
  semantics?: string;
  embeddingUrl?: string;
  embeddingModel?: string;
}

export interface Catalog {
  readonly commands: readonly Command[];
  /** By name, alias or tool name. Throws an error that offers the nearest names. */
  get(name: string): Command;
}

/** A diagram or chart that follows the JSON as a block of its own. */
export type Attachment = { type: "text"; text: string } | { type: "image"; mimeType: string; data: string };

export type LogLevel = "debug" | "info" | "warning" | "error";

export interface JobState {
  job: string;
  command: string;
  state: "running" | "done" | "failed" | "cancelled";
  seconds: number;
  progress?: { done: number; total?: number; message?: string };
  /** What the call would have returned: its result or its error. */
  outcome?: unknown;
}

/** The caller's own long calls. */
export interface Jobs {
  list(): JobState[];
  /** Waits up to `seconds` for the job to end. */
  wait(id: string, seconds: number): Promise<JobState>;
  cancel(id: string): Promise<JobState>;
}

/** Everything that a command is handed. */
export interface Context {
  readonly db: Database;
  readonly files: Files;
  readonly settings: Settings;
  readonly catalog: Catalog;
  readonly jobs: Jobs;
  /** The rows that the caller's `limit` and `cursor` ask for, and the caps that the result will be held to. */
  readonly page: { offset: number; rows: number; cell: number; characters: number; bytes: number };
  /** Aborts when the caller cancels or the server stops. */
  readonly signal: AbortSignal;
  /** A second database, under the same policy. */
  connect(project: ProjectContext): Database;
  /** The named connections that this caller may use. */
  destinations(): Promise<string[]>;
  /** For a loss outside a database; see `Database.confirm`. */
  confirm(loss: Loss): Promise<void>;
  progress(done: number, total?: number, message?: string): void;
  log(level: LogLevel, message: string): void;
  attach(attachment: Attachment): void;
  toCall(step: Omit<Step, "why">): Call;
  /** Whether the server's flags let this caller make the call. */
  allows(step: Omit<Step, "why">): boolean;
}
