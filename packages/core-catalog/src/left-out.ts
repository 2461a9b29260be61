export interface LeftOut {
  names: readonly string[];
  reason: string;
  /** The commands that do the job here. */
  use: readonly string[];
}

/** Commands of hana-cli that are not offered, so that asking for one says why. */
export const LEFT_OUT: readonly LeftOut[] = [
  {
    names: ["hdbsql", "interactive", "repl", "shell"],
    reason: "It opens a terminal prompt, which an agent cannot use.",
    use: ["querySimple", "runSql"],
  },
];
