import type { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import type { Socket } from "node:net";

// `hdb` has no typings. These are the parts of it that we use.

export type Callback = (error: (Error & { code?: number | string }) | null | undefined, ...results: never[]) => void;

export interface Field {
  dataType: number;
  length: number;
  fraction: number;
  columnDisplayName: string;
  name: string;
  ioType: number;
}

/** Sends `data` events while it is resumed. */
export interface Source extends EventEmitter {
  pause(): void;
  resume(): void;
}

export interface Lob extends Source {
  length: number;
}

export interface ResultSet extends Source {
  metadata: Field[];
  finished: boolean;
  closed: boolean;
  setFetchSize(rows: number): void;
  close(done: Callback): void;
}

export interface Statement {
  functionCode: number;
  parameterMetadata: Field[];
  execute(values: unknown[], done: Callback): void;
  drop(done: Callback): void;
}

export interface Client extends EventEmitter {
  connectOptions: { connectionId: number };
  _connection: { _physicalConnections: { getAnchorConnection(): { _socket?: Socket } | undefined } };
  connect(done: Callback): void;
  execute(text: string, done: Callback): void;
  prepare(text: string, done: Callback): void;
  setAutoCommit(on: boolean): void;
  setClientInfo(name: string, value: string): void;
  commit(done: Callback): void;
  rollback(done: Callback): void;
  destroy(): void;
}

export interface Reader {
  buffer: Buffer;
  offset: number;
  hasMore(): boolean;
  readLengthIndicator(): number | null;
  readString(): string | null;
}

const load = createRequire(import.meta.url);

export const hdb = load("hdb") as { createClient(options: object): Client };
export const Reader = load("hdb/lib/protocol/Reader") as new (
  buffer: Buffer,
  lobFactory: ResultSet,
  options: object,
) => Reader;
export const { ReadFunction } = load("hdb/lib/protocol/common") as { ReadFunction: Record<number, string> };
