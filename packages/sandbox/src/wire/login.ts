import { createHash, createHmac, randomBytes, timingSafeEqual, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import type { User } from "../catalog/security.ts";
import type { Database } from "../engine/database.ts";
import { SqlError } from "../errors.ts";
import { ByteReader, ByteWriter, fromCesu } from "./bytes.ts";
import { type Part, PartKind } from "./packets.ts";

/** The answer to AUTHENTICATE, and the check of the CONNECT that follows it. */
export interface Challenge {
  part: Part;
  settle(proof: Part): { user: User; method: string; part: Part };
}

const NOTHING = Buffer.alloc(0);
const hmac = (key: Buffer | string, ...data: Buffer[]): Buffer =>
  createHmac("sha256", key).update(Buffer.concat(data)).digest();
const sha256 = (data: Buffer): Buffer => createHash("sha256").update(data).digest();

function packFields(...fields: (Buffer | string)[]): Buffer {
  const out = new ByteWriter().int(fields.length, 2);
  for (const field of fields) out.sized(Buffer.from(field));
  return out.finish();
}

function unpackFields({ data }: Part): Buffer[] {
  const reader = new ByteReader(data);
  // Here the mark 255 is no NULL: a big-endian length follows it.
  return Array.from({ length: reader.int(2) }, () => reader.sized() ?? reader.bytes(reader.bytes(2).readUInt16BE()));
}

function authenticationPart(method: string, data: Buffer | string): Part {
  return { kind: PartKind.authentication, count: 1, data: packFields(method, data) };
}

function tokenChallenge(token: string, database: Database): Challenge {
  const { jwtKey } = database.options;
  const [header, payload = "", signature = ""] = token.split(".");
  const signed = Buffer.from(`${header}.${payload}`);
  if (!jwtKey || !verify("sha256", signed, readFileSync(jwtKey), Buffer.from(signature, "base64url")))
    throw new SqlError(10);
  const { sub = "", exp = 0 } = JSON.parse(Buffer.from(payload, "base64url").toString()) as {
    sub?: string;
    exp?: number;
  };
  const user = database.catalog.security.users.get(sub.toUpperCase());
  if (!user || exp * 1000 < Date.now()) throw new SqlError(10);
  return {
    part: authenticationPart("JWT", user.name),
    settle: () => ({ user, method: "JWT", part: authenticationPart("JWT", NOTHING) }),
  };
}

function passwordChallenge(user: User | undefined, clientNonce: Buffer): Challenge {
  const [salt, nonce] = [randomBytes(16), randomBytes(48)];
  return {
    part: authenticationPart("SCRAMSHA256", packFields(salt, nonce)),
    settle(part) {
      const proof = unpackFields(part)[2]?.subarray(3);
      const key = sha256(hmac(user?.password ?? randomBytes(32), salt));
      const expected = hmac(sha256(key), salt, nonce, clientNonce).map((byte, at) => byte ^ key[at]!);
      if (!user || proof?.length !== 32 || !timingSafeEqual(proof, expected)) {
        if (user) user.failedLogins++;
        throw new SqlError(10);
      }
      return { user, method: "PASSWORD", part: authenticationPart("SCRAMSHA256", NOTHING) };
    },
  };
}

export function challenge(offer: Part, database: Database): Challenge {
  const [name = NOTHING, ...methods] = unpackFields(offer);
  const dataOf = (method: string): Buffer | undefined => {
    const at = methods.findIndex((field, index) => index % 2 === 0 && field.toString() === method);
    return at < 0 ? undefined : methods[at + 1];
  };
  const [token, clientNonce] = [dataOf("JWT"), dataOf("SCRAMSHA256")];
  if (token && name.length === 0) return tokenChallenge(token.toString(), database);
  if (!clientNonce) throw new SqlError(10);
  return passwordChallenge(database.catalog.security.users.get(fromCesu(name).toUpperCase()), clientNonce);
}
