import { setTimeout as sleep } from "node:timers/promises";
import { CommandError, type Context, type ErrorCategory, messageOf, parameterError } from "@hana-mcp/command";
import * as z from "zod";

export interface Embedder {
  model: string;
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

const KEY_VARIABLE = "HANA_MCP_EMBEDDING_KEY";
const [ATTEMPTS, FIRST_WAIT_MS, LONGEST_WAIT_MS, REQUEST_MS] = [4, 250, 60_000, 120_000];

const reply = z.object({ data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })) });

/** Takes the endpoint itself, the API's base, or a bare host. */
function endpointOf(given: string): URL {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw parameterError(
      `--embedding-url has to be an http or https address with no login in it. A key goes in ${KEY_VARIABLE}.`,
    );
  url.pathname = `${url.pathname.replace(/\/+$/, "").replace(/\/embeddings$/, "") || (url.pathname.includes("embeddings") ? "" : "/v1")}/embeddings`;
  return url;
}

function waitOf({ headers }: Response, attempt: number): number {
  const asked = headers.get("retry-after") ?? "";
  const wait = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Number.isNaN(wait) ? FIRST_WAIT_MS * 2 ** (attempt - 1) : Math.max(wait, 0);
}

function vectorsIn(body: unknown, count: number): Float32Array[] | undefined {
  const data = reply.safeParse(body).data?.data.sort((a, b) => a.index - b.index);
  const isWhole =
    data?.length === count &&
    data.every(({ index, embedding }, at) => index === at && embedding.length === data[0]!.embedding.length);
  return isWhole ? data.map(({ embedding }) => Float32Array.from(embedding)) : undefined;
}

/** A client of the OpenAI embeddings API, or nothing if no endpoint is set. */
export function embedderOf({ settings, signal, log }: Context, patienceMs: number = REQUEST_MS): Embedder | undefined {
  const { embeddingUrl, embeddingModel: model, env } = settings;
  if (!embeddingUrl && !model) return undefined;
  if (!embeddingUrl || !model) throw parameterError("Embeddings need both --embedding-url and --embedding-model.");
  const [url, key] = [endpointOf(embeddingUrl), env[KEY_VARIABLE]?.trim()];
  const failure = (problem: string, category: ErrorCategory = "CONNECTION_ERROR"): CommandError =>
    new CommandError({
      category,
      message: `The embeddings endpoint at ${url.host} ${(key ? problem.replaceAll(key, "***") : problem).slice(0, 400)}`,
    });
  const post = (input: readonly string[]): Promise<Response> =>
    fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, input, encoding_format: "float" }),
      redirect: "error",
      signal: AbortSignal.any([signal, AbortSignal.timeout(patienceMs)]),
    }).catch((error: Error) => {
      throw failure(`did not answer: ${messageOf(error.cause ?? error)}`);
    });

  async function embed(texts: readonly string[], attempt = 1): Promise<Float32Array[]> {
    const response = await post(texts);
    const { status } = response;
    if (response.ok) {
      const vectors = vectorsIn(await response.json().catch(() => undefined), texts.length);
      if (!vectors) throw failure(`did not answer with one vector for each of ${texts.length} texts.`);
      return vectors;
    }
    const [body, wait] = [await response.text().catch(() => ""), waitOf(response, attempt)];
    // Such an answer can quote a part of the key.
    if (status === 401 || status === 403)
      throw failure(`refused the request (${status}). Check ${KEY_VARIABLE}.`, "AUTHENTICATION_ERROR");
    if ((status === 413 || status === 400) && texts.length > 1) {
      // Servers differ in how many texts they take at once.
      const half = texts.length >> 1;
      return [...(await embed(texts.slice(0, half))), ...(await embed(texts.slice(half)))];
    }
    if ((status !== 429 && status < 500) || attempt === ATTEMPTS || wait > Math.min(LONGEST_WAIT_MS, patienceMs / 2))
      throw failure(`answered ${status}${status === 429 ? " (rate limit)" : ""}: ${body}`);
    log("warning", `The embeddings endpoint answered ${status}. Trying again in ${Math.round(wait)} ms.`);
    await sleep(wait, undefined, { signal });
    return embed(texts, attempt + 1);
  }
  return { model, embed };
}
