export type Arguments = Record<string, unknown>;

/** What to do next, in a command's own terms. The call path turns it into a `Call`. */
export interface Step {
  why: string;
  /** Left out: the call that is running, with `args` laid over its arguments. */
  command?: string;
  args?: Arguments;
}

/** A tool call that runs exactly as it stands. `<placeholder>` marks a value that only the caller knows. */
export interface Call {
  tool: string;
  arguments: Arguments;
}

export interface SuggestedCall extends Call {
  why: string;
}

/** Which database a call reaches, and where its relative paths start. */
export interface ProjectContext {
  projectPath?: string;
  connectionFile?: string;
  destination?: string;
  host?: string;
  port?: number;
  user?: string;
  password?: string;
  database?: string;
  schema?: string;
  encrypt?: boolean;
  /** PEM text, with `host`. Only a command can give it, through `Context.connect`. */
  trustStore?: string;
  /** Read `default-env-admin.json` in place of `default-env.json`. */
  admin?: boolean;
  /** The CAP profile of `.cdsrc-private.json`. */
  profile?: string;
}
