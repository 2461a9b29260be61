import { SqlError } from "../errors.ts";

const SURROGATE = /([\ud800-\udfff])/;

/** CESU-8 encodes each UTF-16 unit on its own, so a character outside the BMP takes six bytes. */
export function toCesu(text: string): Buffer {
  if (!SURROGATE.test(text)) return Buffer.from(text);
  const pieces = text.split(SURROGATE).map((piece, at) => {
    const unit = piece.charCodeAt(0);
    return at % 2 ? Buffer.of(0xed, 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f)) : Buffer.from(piece);
  });
  return Buffer.concat(pieces);
}

export function fromCesu(bytes: Buffer): string {
  let text = "";
  let done = 0;
  for (let lead = bytes.indexOf(0xed); lead !== -1; lead = bytes.indexOf(0xed, done)) {
    const unit = 0xd000 + ((bytes[lead + 1]! & 0x3f) << 6) + (bytes[lead + 2]! & 0x3f);
    text += bytes.toString("utf8", done, lead) + String.fromCharCode(unit);
    done = lead + 3;
  }
  return text + bytes.toString("utf8", done);
}

export const NULL_LENGTH = 255;

export class ByteWriter {
  #buffer = Buffer.allocUnsafe(512);
  length = 0;

  #reserve(count: number): number {
    const at = this.length;
    this.length += count;
    if (this.length > this.#buffer.length) this.#buffer = Buffer.concat([this.#buffer], this.length * 2);
    return at;
  }

  byte(value: number): this {
    const at = this.#reserve(1);
    this.#buffer[at] = value;
    return this;
  }

  /** A little-endian integer of up to six bytes, signed or not. */
  int(value: number, size: number): this {
    const at = this.#reserve(size);
    if (value < 0) this.#buffer.writeIntLE(value, at, size);
    else this.#buffer.writeUIntLE(value, at, size);
    return this;
  }

  /** A two's complement integer of 8, 12 or 16 bytes. */
  wide(value: bigint | number, size = 8): this {
    const at = this.#reserve(8);
    this.#buffer.writeBigUInt64LE(BigInt.asUintN(64, BigInt(value)), at);
    if (size === 8) return this;
    const high = BigInt(value) >> 64n;
    return size === 12 ? this.int(Number(high), 4) : this.wide(high);
  }

  float(value: number, size: 4 | 8): this {
    const at = this.#reserve(size);
    if (size === 4) this.#buffer.writeFloatLE(value, at);
    else this.#buffer.writeDoubleLE(value, at);
    return this;
  }

  bytes(value: Uint8Array): this {
    const at = this.#reserve(value.length);
    this.#buffer.set(value, at);
    return this;
  }

  fill(count: number, value = 0): this {
    const at = this.#reserve(count);
    this.#buffer.fill(value, at, at + count);
    return this;
  }

  pad(): this {
    return this.fill((8 - (this.length % 8)) % 8);
  }

  sized(value: Uint8Array): this {
    if (value.length <= 245) this.byte(value.length);
    else if (value.length <= 0x7fff) this.byte(246).int(value.length, 2);
    else this.byte(247).int(value.length, 4);
    return this.bytes(value);
  }

  sizedText(text: string): this {
    if (text.length > 80 || SURROGATE.test(text)) return this.sized(toCesu(text));
    // Short text, the common case, goes straight into the buffer.
    const at = this.#reserve(1 + text.length * 3);
    const written = this.#buffer.write(text, at + 1);
    this.#buffer[at] = written;
    this.length = at + 1 + written;
    return this;
  }

  finish(): Buffer {
    return this.#buffer.subarray(0, this.length);
  }
}

export class ByteReader {
  readonly #buffer: Buffer;
  at: number;

  constructor(buffer: Buffer, at = 0) {
    this.#buffer = buffer;
    this.at = at;
  }

  get done(): boolean {
    return this.at >= this.#buffer.length;
  }

  #advance(count: number): number {
    if (count < 0 || this.at + count > this.#buffer.length) throw new SqlError(1033, "a part ends early");
    this.at += count;
    return this.at - count;
  }

  bytes(count: number): Buffer {
    return this.#buffer.subarray(this.#advance(count), this.at);
  }

  byte(): number {
    return this.#buffer[this.#advance(1)]!;
  }

  int(size: number): number {
    return this.#buffer.readIntLE(this.#advance(size), size);
  }

  wide(size = 8): bigint {
    if (size === 8) return this.#buffer.readBigInt64LE(this.#advance(8));
    const low = this.#buffer.readBigUInt64LE(this.#advance(8));
    return ((size === 12 ? BigInt(this.int(4)) : this.wide()) << 64n) | low;
  }

  sized(): Buffer | null {
    const mark = this.byte();
    if (mark === NULL_LENGTH) return null;
    return this.bytes(mark === 246 ? this.int(2) : mark === 247 ? this.int(4) : mark);
  }
}
