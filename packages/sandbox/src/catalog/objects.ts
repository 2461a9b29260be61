import type { RoutineParameter } from "../routines/signature.ts";
import type { Type } from "../sql/types.ts";

export interface ObjectName {
  schema: string;
  name: string;
}

export interface Named extends ObjectName {
  id: number;
  created: Date;
  comment?: string;
}

export interface TableColumn {
  name: string;
  /** Its name in the engine, which ignores letter case and so never sees HANA's names. */
  storage: string;
  type: Type;
  nullable: boolean;
  comment?: string;
  /** `text` is what the catalog shows and `sql` what the engine computes. */
  default?: { text: string; sql: string };
  identity?: { always: boolean; sequence: string };
  generated?: { text: string; sql: string };
}

export interface Key {
  name: string;
  columns: TableColumn[];
  primary: boolean;
}

export interface ForeignKey {
  name: string;
  columns: TableColumn[];
  parent: Table;
  parentColumns: TableColumn[];
  onDelete: string;
  onUpdate: string;
  enforced: boolean;
  validated: boolean;
}

export interface Index {
  id: number;
  name: string;
  columns: { column: TableColumn; ascending: boolean }[];
  unique: boolean;
  type: string;
  /** Of a fuzzy search index. */
  searchMode?: string;
}

/** It shows in the catalog, and the rows stay in one table of the engine. */
export interface Partitioning {
  type: "HASH" | "RANGE" | "ROUNDROBIN";
  columns: TableColumn[];
  parts: { min?: string; max?: string }[];
  definition: string;
}

export interface Table extends Named {
  kind: "TABLE";
  storage: string;
  store: "COLUMN" | "ROW";
  temporary: boolean;
  columns: TableColumn[];
  keys: Key[];
  checks: { name: string; text: string; sql: string }[];
  foreignKeys: ForeignKey[];
  indexes: Index[];
  partitioning?: Partitioning;
  group?: { type?: string; subtype?: string; name?: string; lead?: boolean };
  /** Unknown after a write, until a monitoring view counts again. */
  rowCount: number | undefined;
}

export interface View extends Named {
  kind: "VIEW";
  definition: string;
  /** The schema in which its definition's unqualified names resolve. */
  home: string;
  columns: { name: string; type: Type; comment?: string }[];
  uses: CatalogObject[];
  parameters?: RoutineParameter[];
  /** It takes its parameters as placeholders. */
  calculation?: boolean;
}

interface Code extends Named {
  /** The whole CREATE statement, and its BEGIN … END. */
  definition: string;
  body: string;
  home: string;
  uses: CatalogObject[];
}

interface RoutineOfKind<Kind> extends Code {
  kind: Kind;
  parameters: RoutineParameter[];
  security: "DEFINER" | "INVOKER";
  readOnly: boolean;
  deterministic: boolean;
  resultSets: number;
}

export type Routine = RoutineOfKind<"PROCEDURE"> | RoutineOfKind<"FUNCTION">;

export interface Trigger extends Code {
  kind: "TRIGGER";
  table: Table;
  time: string;
  events: string[];
  level: "ROW" | "STATEMENT";
  rows: { age: "OLD" | "NEW"; alias: string }[];
}

export interface Library extends Named {
  kind: "LIBRARY";
  definition: string;
  members: { name: string; type: string; access: string; definition: string }[];
}

export interface GraphWorkspace extends Named {
  kind: "GRAPH WORKSPACE";
  columns: { entity: string; table: Table; role: string; name: string }[];
  uses: CatalogObject[];
}

export interface Sequence extends Named {
  kind: "SEQUENCE";
  storage: string;
  start: bigint;
  increment: bigint;
  min: bigint;
  max: bigint;
  cycle: boolean;
}

export interface Synonym extends Named {
  kind: "SYNONYM";
  target: ObjectName;
}

export type CatalogObject = Table | View | Sequence | Synonym | Routine | Trigger | Library | GraphWorkspace;
export type ObjectOfKind<Kind> = Extract<CatalogObject, { kind: Kind }>;

export interface Schema {
  name: string;
  owner: string;
  created: Date;
  objects: Map<string, CatalogObject>;
}
