import type { Command, ProjectContext, SuggestedCall, Table } from "@hana-mcp/command";
import type { Caller } from "./caller.ts";

/** What the call path reads, whatever the command. */
interface CommonArguments {
  __projectContext?: ProjectContext;
  confirm?: boolean;
  interpret?: boolean;
  limit?: number;
}

/** What the call path adds to a result. */
interface Additions {
  database?: string;
  cursor?: string;
  truncated?: boolean;
  /** What was left out to fit the caps. */
  cut?: string;
  warning?: string;
  interpretation?: object;
  nextSteps?: SuggestedCall[];
}

export type Named<Commands extends Command, Name> = Extract<Commands, { name: Name }>;

/** zod types an object without keys as one that refuses every key, which would refuse the common ones too. */
type Declared<Args> = Args extends Record<string, never> ? (string extends keyof Args ? unknown : Args) : Args;
type Own<Of extends Command> = Declared<NonNullable<Of["argumentType"]>>;
/** A preset may bring the required arguments. */
type ArgumentsOf<Of extends Command> = CommonArguments &
  ((Own<Of> & { preset?: string }) | (Partial<Own<Of>> & { preset: string }));

/** The arguments may be left out only if none is required. */
export type CallOf<Of extends Command> =
  Record<never, never> extends Own<Of>
    ? [args?: ArgumentsOf<Of>, caller?: Caller]
    : [args: ArgumentsOf<Of>, caller?: Caller];

/** A value as it leaves the call path: each table is counted, and has lost what only the path reads. */
type Shaped<Value> = Value extends Table
  ? Omit<Value, "types" | "offset" | "unordered"> & { rowCount: number; truncated: boolean }
  : Value extends bigint
    ? string
    : Value extends Date
      ? Value
      : Value extends object
        ? { [Key in keyof Value]: Shaped<Value[Key]> }
        : Value;

type Added<Result> = Result extends unknown ? Result & Omit<Additions, keyof Result> : never;

export type ResultOf<Of extends Command> = Added<Shaped<Awaited<ReturnType<Of["run"]>>>>;
