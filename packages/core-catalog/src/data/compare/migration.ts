import type { Sql } from "@hana-mcp/command";

export interface Difference {
  object: "table" | "view" | "column" | "primary key" | "unique key" | "check" | "foreign key" | "index" | "trigger";
  table: string;
  name?: string;
  change: "only in source" | "only in target" | "changed";
  source?: string;
  target?: string;
  /** Making the target like the source would lose data here. */
  losesData?: boolean;
}

export interface MigrationStep {
  sql: string;
  /** What is lost. */
  losesData?: string;
  /** Why it may fail on a table that has rows. */
  caution?: string;
}

/** Whatever stands in the way goes first, and whatever builds on the tables last. */
const PHASES = [
  "drop dependents",
  "drop keys",
  "drop objects",
  "tables",
  "drop columns",
  "keys",
  "dependents",
] as const;
export type Phase = (typeof PHASES)[number];

/** The differences between two schemas, and the steps that make the target like the source. */
export class Migration {
  readonly differences: Difference[] = [];
  /** Differences that no step settles. */
  readonly manualSteps: string[] = [];
  readonly #steps = new Map<Phase, MigrationStep[]>(PHASES.map((phase) => [phase, []]));

  add(phase: Phase, statement: Sql, marks: Omit<MigrationStep, "sql"> = {}): void {
    this.#steps.get(phase)!.push({ sql: statement.render(), ...marks });
  }

  get steps(): MigrationStep[] {
    return [...this.#steps.values()].flat();
  }
}

/** A name may hold a line break, which would end the comment. */
const comment = (label: string, text: string | undefined): string =>
  text ? `-- ${label}${text.replace(/\s+/g, " ")}\n` : "";

export function migrationScript(
  title: string,
  steps: readonly MigrationStep[],
  manualSteps: readonly string[],
): string {
  return [
    comment("", title) + manualSteps.map((step) => comment("BY HAND: ", step)).join(""),
    ...steps.map(
      (step) => `${comment("LOSES DATA: ", step.losesData)}${comment("CAUTION: ", step.caution)}${step.sql};\n`,
    ),
  ].join("\n");
}

/** Splits two lists by what identifies their items. */
export function match<Item>(
  ours: readonly Item[],
  theirs: readonly Item[],
  identify: (item: Item, isSource: boolean) => string,
): { missing: Item[]; extra: Item[]; both: [Item, Item][] } {
  const left = new Map(theirs.map((item) => [identify(item, false), item]));
  const known = new Set(ours.map((item) => identify(item, true)));
  return {
    missing: ours.filter((item) => !left.has(identify(item, true))),
    extra: theirs.filter((item) => !known.has(identify(item, false))),
    both: ours.flatMap((item): [Item, Item][] => {
      const other = left.get(identify(item, true));
      return other === undefined ? [] : [[item, other]];
    }),
  };
}
