import { CommandError, isRecord } from "@hana-mcp/command";
import { connectionError, isLoopback, splitAddress, type TokenSource } from "../config.ts";
import { Fields } from "./credentials.ts";
import type { Json } from "./text-file.ts";

export interface OAuthClient {
  tokenUrl: string;
  id: string;
  secret: string;
  scope?: string;
  /** XSUAA's own libraries send the secret in the form. Every other issuer has to accept Basic authentication. */
  secretInForm: boolean;
}

const FETCH_TIMEOUT_MS = 10_000;
const RETRY_MS = 5000;
const ASSUMED_LIFETIME_MS = 5 * 60_000;

/** When a JWT says that it expires. Nothing is verified: that is HANA's part. */
export function expiryOf(token: string): number | undefined {
  try {
    const { exp } = JSON.parse(Buffer.from(token.split(".")[1]!, "base64url").toString()) as Json;
    return typeof exp === "number" ? exp * 1000 : undefined;
  } catch {
    return undefined;
  }
}

/** The OAuth client that credentials log in with. A password, token or user key beside it comes first. */
export function oauthClientOf(credentials: Json, source: string): OAuthClient | undefined {
  if (new Fields(credentials, source).raw("password", "pwd", "token", "jwt", "userKey")) return undefined;
  const nested = [credentials.uaa, credentials.oauth].find(isRecord);
  const fields = new Fields(nested ?? credentials, source);
  const [id, secret] = [fields.text("clientId", "uaaClientId"), fields.text("clientSecret", "uaaClientSecret")];
  if (!id && !secret) return undefined;
  const named = fields.text("tokenUrl", "tokenEndpoint", "tokenServiceUrl");
  const uaa = fields.text(nested ? "url" : "uaaUrl");
  const tokenUrl = named ?? (uaa && `${uaa.replace(/\/+$/, "")}/oauth/token`);
  if (!id || !secret || !tokenUrl)
    throw connectionError(`The OAuth client of ${source} needs a clientid, a clientsecret, and a tokenUrl or uaa.url.`);
  const url = URL.canParse(tokenUrl) ? new URL(tokenUrl) : undefined;
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && isLoopback(splitAddress(url.host).host)))
    throw connectionError(`The token address of ${source} has to be an https URL, because it is sent a secret.`);
  return { tokenUrl, id, secret, scope: fields.text("scope"), secretInForm: !named };
}

async function fetchToken(client: OAuthClient, source: string): Promise<{ token: string; lifetime: number }> {
  const { tokenUrl, id, secret, scope, secretInForm } = client;
  const basic = btoa(`${encodeURIComponent(id)}:${encodeURIComponent(secret)}`);
  const response = await fetch(tokenUrl, {
    method: "POST",
    headers: { accept: "application/json", ...(!secretInForm && { authorization: `Basic ${basic}` }) },
    body: new URLSearchParams({
      grant_type: "client_credentials",
      ...(scope && { scope }),
      ...(secretInForm && { client_id: id, client_secret: secret }),
    }),
    redirect: "manual",
    signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
  }).catch((error: Error & { cause?: { code?: string } }) => {
    throw connectionError(`The token service of ${source} cannot be reached: ${error.cause?.code ?? error.name}.`);
  });
  // Of a refusal only the status is told, since its text may quote the request.
  const body: unknown = await response.json().catch(() => undefined);
  if ([400, 401, 403].includes(response.status)) {
    throw new CommandError({
      category: "AUTHENTICATION_ERROR",
      message: `The token service of ${source} refused its OAuth client with HTTP ${response.status}.`,
      causes: ["The client's secret may have been rotated, or it may lack the client_credentials grant or the scope."],
    });
  }
  if (!response.ok || !isRecord(body) || typeof body.access_token !== "string")
    throw connectionError(`The token service of ${source} answered HTTP ${response.status} and no token.`);
  const expiry = expiryOf(body.access_token);
  // A stated lifetime holds even if this machine's clock is off.
  const stated = [Number(body.expires_in) * 1000, (expiry ?? 0) - Date.now()].filter((ms) => ms > 0);
  return { token: body.access_token, lifetime: stated.length ? Math.min(...stated) : ASSUMED_LIFETIME_MS };
}

/** One OAuth client's token: fetched on first use, once for all who wait, and renewed while it is still good. */
export class TokenBroker implements TokenSource {
  readonly id: string = crypto.randomUUID();
  readonly #client: OAuthClient;
  readonly #source: string;
  #held: { token: string; renewAt: number; goodUntil: number } | undefined;
  #fetching: Promise<string> | undefined;

  constructor(client: OAuthClient, source: string) {
    this.#client = client;
    this.#source = source;
  }

  serves(client: OAuthClient): boolean {
    return JSON.stringify(client) === JSON.stringify(this.#client);
  }

  async token(): Promise<string> {
    const held = this.#held;
    if (!held || Date.now() >= held.goodUntil) return this.#renew();
    if (Date.now() >= held.renewAt) {
      held.renewAt = Date.now() + RETRY_MS;
      // Nobody waits for it, and a failure is told only once the held token has run out.
      this.#renew().catch(() => undefined);
    }
    return held.token;
  }

  isCurrent(token: string): boolean {
    return token === this.#held?.token;
  }

  refused(token: string): void {
    if (this.isCurrent(token)) this.#held = undefined;
  }

  #renew(): Promise<string> {
    return (this.#fetching ??= fetchToken(this.#client, this.#source)
      .then(({ token, lifetime }) => {
        const expiry = Date.now() + lifetime;
        this.#held = {
          token,
          renewAt: expiry - Math.min(lifetime / 2, 10 * 60_000),
          goodUntil: expiry - Math.min(lifetime / 5, 60_000),
        };
        return token;
      })
      .finally(() => (this.#fetching = undefined)));
  }
}
