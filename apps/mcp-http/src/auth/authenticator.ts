import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { FlagError } from "@hana-mcp/mcp";
import type { JWTVerifyGetKey } from "jose";
import type { HttpFlags } from "../flags.ts";
import { Refusal } from "../replies.ts";
import type { Site } from "../site.ts";
import { type Issuer, issuerOf } from "./issuer.ts";
import { digestOf, type Principal, principalOf } from "./principal.ts";

export const METADATA_PATH = "/.well-known/oauth-protected-resource";

const CLOCK_TOLERANCE_SECONDS = 5;
/** What jose throws when the issuer's keys cannot be fetched, which is no fault of the token. */
const ISSUER_FAULTS = ["ERR_JWKS_TIMEOUT", "ERR_JWKS_INVALID", "ERR_JOSE_GENERIC"];

export class Authenticator {
  readonly #site: Site;
  readonly #tokenDigest: Buffer | undefined;
  readonly #issuer: Issuer | undefined;
  #trusted: Promise<{ issuer: string; keys: JWTVerifyGetKey }> | undefined;

  constructor(flags: HttpFlags, env: NodeJS.ProcessEnv, site: Site) {
    const token = env.HANA_MCP_AUTH_TOKEN?.trim();
    this.#site = site;
    this.#tokenDigest = token ? digestOf(token) : undefined;
    this.#issuer = issuerOf(flags, env);
    if (this.#tokenDigest || this.#issuer) return;
    const toolset = flags.toolsets?.find((name) => name !== "hana");
    const risk = site.exposedAt ? `Serving at ${site.exposedAt}` : toolset && `The ${toolset} toolset`;
    if (risk) throw new FlagError(`${risk} needs authentication: set HANA_MCP_AUTH_TOKEN, or pass --oauth-issuer.`);
  }

  /** The protected-resource metadata (RFC 9728) of a route. */
  metadata(request: IncomingMessage, route: string): object {
    if (!this.#issuer) throw new Refusal(404, "This server does not use OAuth.");
    const { url, scopePrefix } = this.#issuer;
    return {
      resource: `${this.#site.baseOf(request)}${route}`,
      authorization_servers: [url],
      scopes_supported: ["read", "write", "admin"].map((name) => `${scopePrefix}.${name}`),
      bearer_methods_supported: ["header"],
    };
  }

  async identify(request: IncomingMessage, route: string): Promise<Principal> {
    if (!this.#tokenDigest && !this.#issuer) return {};
    const refuse = (status: number, message: string, ...details: string[]): Refusal => {
      if (this.#issuer) details.push(`resource_metadata="${this.#site.baseOf(request)}${METADATA_PATH}${route}"`);
      return new Refusal(status, message, { "www-authenticate": ['Bearer realm="hana-mcp"', ...details].join(", ") });
    };
    const invalid = (why: string): Refusal => refuse(401, `The bearer token ${why}.`, 'error="invalid_token"');
    const token = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
    if (!token) throw refuse(401, "This server needs a token in the header Authorization: Bearer.");
    if (this.#tokenDigest && timingSafeEqual(digestOf(token), this.#tokenDigest)) return { name: "shared token" };
    if (!this.#issuer) throw invalid("is not this server's");

    const principal = await this.#verify(token, this.#issuer).catch((error: Error & Record<string, unknown>) => {
      const code = String(error.code);
      if (code === "ERR_JWT_EXPIRED") throw invalid("has expired");
      if (code === "ERR_JWT_CLAIM_VALIDATION_FAILED") throw invalid(`has a wrong or no ${String(error.claim)} claim`);
      if (/^ERR_J[OW]/.test(code) && !ISSUER_FAULTS.includes(code)) throw invalid("is no JWT that the issuer signed");
      const refusal = new Refusal(503, "The keys of the token issuer cannot be fetched.", { "retry-after": "5" });
      throw Object.assign(refusal, { cause: error });
    });
    const { read, write, admin } = principal.grants!;
    if (read || write || admin) return principal;
    const scope = `${this.#issuer.scopePrefix}.read`;
    throw refuse(403, `The bearer token lacks the scope ${scope}.`, 'error="insufficient_scope"', `scope="${scope}"`);
  }

  async #verify(token: string, trusted: Issuer): Promise<Principal> {
    const { createRemoteJWKSet, jwtVerify } = await import("jose");
    this.#trusted ??= trusted.describe().then(
      ({ issuer, keys }) => ({ issuer, keys: createRemoteJWKSet(keys) }),
      (error: unknown) => {
        this.#trusted = undefined;
        throw error;
      },
    );
    const { issuer, keys } = await this.#trusted;
    const { payload } = await jwtVerify(token, keys, {
      issuer,
      audience: trusted.audiences ?? this.#site.bases.flatMap((base) => [`${base}/mcp`, `${base}/sse`]),
      requiredClaims: ["exp"],
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    });
    return principalOf(payload, token, trusted.scopePrefix);
  }
}
