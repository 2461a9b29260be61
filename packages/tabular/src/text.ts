import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { type ReadOptions, TabularError } from "./model.ts";

export interface Text {
  text: string;
  encoding: string;
  share: number;
}

/** A file's text, a piece at a time. Bytes that the encoding lacks are an error, never a replacement character. */
export async function* textOf(path: string, { encoding: label = "utf-8", signal }: ReadOptions): AsyncGenerator<Text> {
  const named = normalizeEncoding(label);
  if (!named || named === "replacement")
    throw new TabularError(`There is no encoding ${label}. Some are utf-8, windows-1252 and shift_jis.`, "encoding");
  const { size } = await stat(path);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let done = 0;
  const decode = (bytes?: Buffer): Text => {
    const { encoding } = (decoder ??= new TextDecoder((bytes && getBOMEncoding(bytes)) ?? named, { fatal: true }));
    try {
      return { text: decoder.decode(bytes, { stream: bytes !== undefined }), encoding, share: done / (size || 1) };
    } catch {
      throw new TabularError(`It is not ${encoding} text, and does not say which encoding it has.`, "encoding");
    }
  };
  for await (const bytes of createReadStream(path) as AsyncIterable<Buffer>) {
    signal?.throwIfAborted();
    done += bytes.length;
    yield decode(bytes);
  }
  yield decode();
}
