import { createWriteStream } from "node:fs";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import zlib from "node:zlib";
import type { Entry, Options, ZipFile } from "yauzl";
import { megabytes, TabularError } from "./model.ts";

export interface Zip {
  /** The unzipped size of each member, which reading holds it to. */
  sizes: ReadonlyMap<string, number>;
  /** A member's bytes, checked against its checksum. Refuses at once if they are more than `limit`. */
  read(name: string, limit: number): AsyncIterable<Buffer>;
  close(): void;
}

const damaged = (error: unknown): TabularError =>
  error instanceof TabularError
    ? error
    : new TabularError(`It is damaged or no zip archive: ${(error as Error).message}`);

export async function openZip(path: string): Promise<Zip> {
  const { open } = (await import("yauzl")).default;
  const entries = new Map<string, Entry>();
  const zip = await promisify<string, Options, ZipFile>(open)(path, { autoClose: false }).catch((error: unknown) => {
    throw damaged(error);
  });
  await new Promise((resolve, reject) => {
    zip.on("entry", (entry: Entry) => entries.set(entry.fileName, entry)).on("end", resolve);
    zip.on("error", (error) => (zip.close(), reject(damaged(error))));
  });
  return {
    sizes: new Map([...entries].map(([name, { uncompressedSize }]) => [name, uncompressedSize])),
    async *read(name, limit) {
      const entry = entries.get(name);
      if (!entry) throw new TabularError(`It lacks the part ${name}.`);
      if (entry.uncompressedSize > limit)
        throw new TabularError(
          `Its part ${name} unzips to ${megabytes(entry.uncompressedSize)}, over the limit of ${megabytes(limit)}.`,
        );
      let checksum = 0;
      try {
        const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
        for await (const bytes of stream as AsyncIterable<Buffer>) {
          checksum = zlib.crc32(bytes, checksum);
          yield bytes;
        }
      } catch (error) {
        throw damaged(error);
      }
      if (checksum !== entry.crc32) throw new TabularError(`It is damaged: the checksum of ${name} is wrong.`);
    },
    close: () => zip.close(),
  };
}

/** Members are opened one after the other, each when its turn comes. `level` 0 stores them as they are. */
export async function writeZip(path: string, members: Record<string, () => Readable>, level: number): Promise<void> {
  const zip = new (await import("yazl")).default.ZipFile();
  const output = zip.outputStream as Readable;
  let current: Readable | undefined;
  zip.on("error", (error: Error) => output.destroy(error));
  for (const [name, open] of Object.entries(members))
    zip.addReadStreamLazy(name, { compressionLevel: level }, (done) => {
      current = open().on("error", (error) => output.destroy(error));
      done(null, current);
    });
  zip.end();
  await pipeline(output, createWriteStream(path)).finally(() => current?.destroy());
}
