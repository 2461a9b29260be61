import { isLoopback } from "@hana-mcp/connection";
import { FlagError } from "@hana-mcp/mcp";
import type { HttpFlags } from "../flags.ts";
import { hostOf, jsonVariable, urlOf } from "../site.ts";

/** An authorization server whose JWTs are accepted. */
export interface Issuer {
  /** Where clients get tokens. */
  url: string;
  /** Left out: the server's own address. */
  audiences?: string[];
  /** What this server's scopes start with, before the dot. */
  scopePrefix: string;
  /** What its tokens carry as `iss`, and where its keys are. */
  describe(): Promise<{ issuer: string; keys: URL }>;
}

type Binding = { credentials?: { url?: string; clientid?: string; xsappname?: string } };

const DISCOVERY_TIMEOUT_MS = 5000;

const trimmed = (url: string): string => url.replace(/\/+$/, "");

/** Whoever can change the keys on their way here can sign any token. */
function secureUrl(what: string, text: string): URL {
  const url = urlOf(what, text);
  if (url.protocol !== "https:" && !isLoopback(hostOf(url))) throw new FlagError(`${what} has to be an https URL.`);
  return url;
}

async function discover(url: string): ReturnType<Issuer["describe"]> {
  const response = await fetch(`${trimmed(url)}/.well-known/openid-configuration`, {
    signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`Its OpenID configuration answers HTTP ${response.status}.`);
  const { issuer = "", jwks_uri = "" } = (await response.json()) as Record<string, string | undefined>;
  if (trimmed(issuer) !== trimmed(url)) throw new Error(`Its OpenID configuration is that of ${issuer}.`);
  return { issuer, keys: secureUrl("Its jwks_uri", jwks_uri) };
}

function boundXsuaa(env: NodeJS.ProcessEnv, audiences: string[] = []): Issuer | undefined {
  const [binding, second] = jsonVariable<{ xsuaa: Binding[] }>(env, "VCAP_SERVICES").xsuaa ?? [];
  if (!binding) return undefined;
  if (second) throw new FlagError("VCAP_SERVICES has several xsuaa services. Bind one.");
  const { url, clientid, xsappname } = binding.credentials ?? {};
  if (!url || !clientid || !xsappname)
    throw new FlagError("The xsuaa service in VCAP_SERVICES needs a url, a clientid and an xsappname.");
  const keys = secureUrl("The url of the xsuaa service", `${trimmed(url)}/token_keys`);
  return {
    url,
    audiences: [clientid, xsappname, ...audiences],
    scopePrefix: xsappname,
    describe: async () => ({ issuer: `${trimmed(url)}/oauth/token`, keys }),
  };
}

/** The issuer that the flags name, or else the XSUAA service that is bound to the app. */
export function issuerOf(flags: HttpFlags, env: NodeJS.ProcessEnv): Issuer | undefined {
  const { "oauth-issuer": url, "oauth-audience": audiences } = flags;
  if (url) {
    secureUrl("--oauth-issuer", url);
    return { url, audiences, scopePrefix: "hana", describe: () => discover(url) };
  }
  const xsuaa = boundXsuaa(env, audiences);
  if (audiences && !xsuaa) throw new FlagError("--oauth-audience needs --oauth-issuer.");
  return xsuaa;
}
