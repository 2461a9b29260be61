import type { ColumnType } from "@hana-mcp/command";
import { type Field, type Lob, Reader, ReadFunction, type ResultSet, type Source } from "./hdb-module.ts";
import { columnType, lobCell } from "./values.ts";

/** Makes a wait fail when the connection is lost, since `hdb` then never calls back. */
export type Watch = <Result>(waiting: Promise<Result>) => Promise<Result>;

export const typeOf = ({ dataType, length, fraction }: Field): ColumnType => columnType(dataType, length, fraction);

/** HANA's text is CESU-8: UTF-8, but for characters outside the BMP, which are two surrogates of three bytes. */
function decode(bytes: Buffer, start = 0, end = bytes.length): string {
  const text = bytes.toString("utf8", start, end);
  if (!text.includes("\uFFFD")) return text;
  const pieces = bytes.toString("latin1", start, end).split(/(\xed[\xa0-\xbf][\x80-\xbf])/);
  const surrogate = (piece: string): string =>
    String.fromCharCode(0xd000 | ((piece.charCodeAt(1) & 0x3f) << 6) | (piece.charCodeAt(2) & 0x3f));
  return pieces.map((piece, at) => (at % 2 ? surrogate(piece) : Buffer.from(piece, "latin1").toString())).join("");
}

/** The driver's own reader drops a leading U+FEFF from every string. */
class ExactReader extends Reader {
  override readString(): string | null {
    const length = this.readLengthIndicator();
    return length === null ? null : decode(this.buffer, this.offset, (this.offset += length));
  }
}

/** Each buffer of a source, asked for only when it is wanted. */
async function* buffersOf(source: Source & { finished?: boolean }, watch: Watch): AsyncGenerator<Buffer> {
  while (!source.finished) {
    const next = new Promise<Buffer | undefined>((resolve, reject) => {
      source.removeAllListeners("data").removeAllListeners("end").removeAllListeners("error");
      source
        .on("error", reject)
        .on("end", resolve)
        .on("data", (buffer: Buffer) => {
          source.pause();
          resolve(buffer);
        });
      source.resume();
    });
    const buffer = await watch(next);
    if (buffer) yield buffer;
  }
}

/** The result's rows, a page at a time. LOBs are still unread. */
export async function* pagesOf(set: ResultSet, watch: Watch): AsyncGenerator<unknown[][]> {
  const readers = set.metadata.map(({ dataType, fraction }) => {
    const read = (ExactReader.prototype as unknown as Record<string, (this: Reader, fraction: number) => unknown>)[
      ReadFunction[dataType]!
    ]!;
    return (reader: Reader) => read.call(reader, fraction);
  });
  for await (const buffer of buffersOf(set, watch)) {
    const reader = new ExactReader(buffer, set, { useCesu8: true });
    const rows: unknown[][] = [];
    while (reader.hasMore()) rows.push(readers.map((read) => read(reader)));
    yield rows;
  }
}

export async function readLob(lob: Lob, type: ColumnType, watch: Watch, most = Infinity): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of buffersOf(lob, watch)) {
    chunks.push(chunk);
    if ((size += chunk.length) > most * 3 + 8) break;
  }
  const bytes = Buffer.concat(chunks);
  return lobCell(type.name === "BLOB" ? bytes : decode(bytes), lob.length, lob.length > most ? most : lob.length * 2);
}
