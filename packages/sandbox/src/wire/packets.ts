import { SqlError } from "../errors.ts";
import { ByteReader, ByteWriter, toCesu } from "./bytes.ts";

export const PartKind = {
  command: 3,
  rows: 5,
  error: 6,
  statementId: 10,
  rowsAffected: 12,
  cursorId: 13,
  readLobRequest: 17,
  readLobReply: 18,
  writeLobRequest: 28,
  writeLobReply: 30,
  parameters: 32,
  authentication: 33,
  statementContext: 39,
  outputs: 41,
  connectOptions: 42,
  fetchSize: 45,
  parameterMetadata: 47,
  columnMetadata: 48,
  clientInfo: 57,
  transactionFlags: 64,
  databaseInfo: 67,
} as const;

export const PACKET_HEADER = 32;
const SEGMENT_HEADER = 24;

export interface Part {
  kind: number;
  count: number;
  data: Buffer;
  attributes?: number;
}

export interface Request {
  counter: number;
  /** The size of the client's buffer. */
  capacity: number;
  type: number;
  autocommit: boolean;
  parts: Map<number, Part>;
}

export interface Reply {
  functionCode?: number;
  parts?: Part[];
  failed?: boolean;
}

export function parseRequest(packet: Buffer): Request {
  const parts = new Map<number, Part>();
  const reader = new ByteReader(packet, PACKET_HEADER + SEGMENT_HEADER);
  for (let left = packet.readInt16LE(PACKET_HEADER + 8); left > 0; left--) {
    reader.at = Math.ceil(reader.at / 8) * 8;
    const header = reader.bytes(16);
    const count = header.readInt16LE(2) === -1 ? header.readInt32LE(4) : header.readInt16LE(2);
    parts.set(header[0]!, { kind: header[0]!, count, data: reader.bytes(header.readInt32LE(8)) });
  }
  return {
    counter: packet.readInt32LE(8),
    capacity: packet.readUInt32LE(16),
    type: packet[PACKET_HEADER + 13]!,
    autocommit: packet[PACKET_HEADER + 14] !== 0,
    parts,
  };
}

export function partOf(request: Request, kind: number): Part {
  const part = request.parts.get(kind);
  if (!part) throw new SqlError(1033, `part ${kind} is missing`);
  return part;
}

export function buildReply(
  connectionId: number,
  counter: number,
  { functionCode = 0, parts = [], failed }: Reply,
): Buffer {
  const padded = (part: Part): number => Math.ceil(part.data.length / 8) * 8;
  const length = parts.reduce((sum, part) => sum + 16 + padded(part), SEGMENT_HEADER);
  const out = new ByteWriter().wide(connectionId).int(counter, 4).int(length, 4).int(length, 4).int(1, 2).fill(10);
  out
    .int(length, 4)
    .int(0, 4)
    .int(parts.length, 2)
    .int(1, 2)
    .byte(failed ? 5 : 2)
    .byte(0)
    .int(functionCode, 2)
    .fill(8);
  for (const part of parts) {
    const large = part.count > 0x7fff;
    out
      .byte(part.kind)
      .byte(part.attributes ?? 0)
      .int(large ? -1 : part.count, 2)
      .int(large ? part.count : 0, 4);
    out.int(part.data.length, 4).int(padded(part), 4).bytes(part.data).pad();
  }
  return out.finish();
}

export function integersPart(kind: number, values: readonly number[], size: 4 | 8): Part {
  const out = new ByteWriter();
  for (const value of values) void (size === 8 ? out.wide(value) : out.int(value, 4));
  return { kind, count: values.length, data: out.finish() };
}

export function errorPart(errors: readonly SqlError[]): Part {
  const out = new ByteWriter();
  for (const { code, position, state, message } of errors) {
    const text = toCesu(message);
    out
      .int(code, 4)
      .int((position ?? -1) + 1, 4)
      .int(text.length, 4)
      .byte(1)
      .bytes(Buffer.from(state))
      .bytes(text)
      .pad();
  }
  return { kind: PartKind.error, count: errors.length, data: out.finish() };
}

type OptionValue = boolean | number | string | Buffer;

export function optionsPart(kind: number, options: Record<number, OptionValue>): Part {
  const out = new ByteWriter();
  for (const [key, value] of Object.entries(options)) {
    out.byte(Number(key));
    if (typeof value === "boolean") out.byte(28).byte(Number(value));
    else if (typeof value === "number") out.byte(3).int(value, 4);
    else
      out
        .byte(typeof value === "string" ? 29 : 33)
        .int(Buffer.byteLength(value), 2)
        .bytes(Buffer.from(value));
  }
  return { kind, count: Object.keys(options).length, data: out.finish() };
}

const OPTION_SIZES: Record<number, number> = { 1: 1, 2: 2, 3: 4, 28: 1 };

export function readOptions(part: Part | undefined): Map<number, number | string> {
  const options = new Map<number, number | string>();
  const reader = new ByteReader(part?.data ?? Buffer.alloc(0));
  for (let left = part?.count ?? 0; left > 0; left--) {
    const [key, type] = [reader.byte(), reader.byte()];
    const size = OPTION_SIZES[type];
    if (size) options.set(key, reader.int(size));
    else if (type === 4) options.set(key, Number(reader.wide()));
    else if (type === 7) options.set(key, reader.bytes(8).readDoubleLE());
    else options.set(key, reader.bytes(reader.int(2)).toString());
  }
  return options;
}
