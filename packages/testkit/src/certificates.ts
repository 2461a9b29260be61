import { generateKeyPairSync, sign } from "node:crypto";
import { generate } from "selfsigned";

/** A self-signed certificate for a host name, and its key, as PEM text. */
export async function certificateFor(host: string): Promise<{ cert: string; key: string }> {
  const extensions = [
    { name: "basicConstraints" as const, cA: true },
    { name: "subjectAltName" as const, altNames: [{ type: 2 as const, value: host }] },
  ];
  const made = await generate([{ name: "commonName", value: host }], {
    keySize: 2048,
    algorithm: "sha256",
    extensions,
  });
  return { cert: made.cert, key: made.private };
}

/** A signer of JWTs. A sandbox started with `publicKey` as its `jwtKey` file accepts them. */
export function tokenIssuer(): { publicKey: string; tokenFor(user: string, seconds?: number): string } {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const encoded = (part: object): string => Buffer.from(JSON.stringify(part)).toString("base64url");
  return {
    publicKey: publicKey.export({ type: "spki", format: "pem" }).toString(),
    tokenFor(sub, seconds = 600) {
      const body = `${encoded({ alg: "RS256", typ: "JWT" })}.${encoded({ sub, exp: Math.floor(Date.now() / 1000) + seconds })}`;
      return `${body}.${sign("sha256", Buffer.from(body), privateKey).toString("base64url")}`;
    },
  };
}
