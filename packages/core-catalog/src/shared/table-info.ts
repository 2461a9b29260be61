import type { ColumnType } from "@hana-mcp/command";

export interface ColumnInfo {
  name: string;
  type: ColumnType;
  nullable: boolean;
  default?: string;
  comment?: string;
  /** As DDL writes it after GENERATED: `ALWAYS AS IDENTITY`, or `ALWAYS AS` and an expression. */
  generated?: string;
  /** That of its fuzzy search index. */
  searchMode?: string;
}

export interface KeyInfo {
  name: string;
  columns: string[];
}

export interface ForeignKeyInfo extends KeyInfo {
  parent: { schema: string; name: string; columns: string[] };
  onDelete: string;
  onUpdate: string;
  enforced: boolean;
  /** Whether the rows that were there before the key were checked. */
  validated?: boolean;
}

export interface IndexInfo extends KeyInfo {
  unique: boolean;
  descending: string[];
  /** Set for a text search index. */
  search?: "FULLTEXT" | "FUZZY SEARCH";
}

export interface TableInfo {
  schema: string;
  name: string;
  kind: "TABLE" | "VIEW";
  /** COLUMN or ROW for a table; ROW, CALC and so on for a view. */
  type: string;
  comment?: string;
  /** Of a table, if the user may see it. */
  rowCount?: number;
  partitioned?: boolean;
  columns: ColumnInfo[];
  primaryKey: string[];
  uniqueKeys: KeyInfo[];
  checks: { name: string; condition: string }[];
  foreignKeys: ForeignKeyInfo[];
  /** Those that back no key. */
  indexes: IndexInfo[];
}
