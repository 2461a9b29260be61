import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { until } from "@hana-mcp/testkit";
import { expect, onTestFinished, test } from "vitest";
import { project } from "./support.ts";

const TOPICS = [/car|automobile/, /apple|fruit/];

/** Follows the OpenAI embeddings API. `script` holds the next answers that are to differ. */
async function embedded(files) {
  const api = { requests: [], script: [], dimensions: 3, mostInputs: 2048 };
  const server = createServer(async (request, response) => {
    const { model, input } = await json(request);
    api.requests.push({ model, input, url: request.url, authorization: request.headers.authorization, response });
    const vectorOf = (text) =>
      Array.from({ length: api.dimensions }, (_, at) => (at === 2 ? 0.1 : TOPICS[at % 3]?.test(text) ? 1 : -0.1));
    const data = input.map((text, index) => ({ object: "embedding", index, embedding: vectorOf(text) })).reverse();
    const [status, body, headers] = api.script.shift() ?? (input.length > api.mostInputs ? [413] : []);
    if (status !== "hang")
      response.writeHead(status ?? 200, headers).end(JSON.stringify(body ?? { object: "list", data, model }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const embeddingUrl = `http://127.0.0.1:${server.address().port}/v1`;
  return {
    api,
    ...(await project(files, { embeddingUrl, embeddingModel: "one", env: { HANA_MCP_EMBEDDING_KEY: "hunter2" } })),
  };
}

const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}.txt`, `filler ${at}`]));
const FILES = { "a.txt": "a red automobile", "b.txt": "an apple" };

test("texts go in batches, once, and a search finds by meaning", async () => {
  const { api, call } = await embedded({ ...FILES, ...many(70) });
  expect(await call("vector_index")).toMatchObject({ embedded: 72 });
  await call("vector_index");
  expect(api.requests.map(({ input }) => input.length)).toEqual([64, 8]);
  expect(api.requests[0]).toMatchObject({ url: "/v1/embeddings", model: "one", authorization: "Bearer hunter2" });
  expect(await call("vector_search", { query: "car", limit: 1 })).toMatchObject({
    ranking: "hybrid",
    results: [{ path: "a.txt" }],
  });
  expect((await call("vector_search", { query: "car", contains: "apple" })).results).toMatchObject([{ path: "b.txt" }]);
});

test("a large index finds by meaning through its sign bits", async () => {
  const { api, call } = await embedded({ ...many(520), "z.txt": "an apple" });
  api.dimensions = 8192;
  await call("vector_index");
  expect((await call("vector_search", { query: "fruit" })).results[0].path).toBe("z.txt");
});

test("a rate limit and a server error are waited out, and too large a batch is split", async () => {
  const { api, call } = await embedded(FILES);
  Object.assign(api, {
    mostInputs: 1,
    script: [
      [429, {}, { "retry-after": "0" }],
      [503, {}],
    ],
  });
  expect(await call("vector_index")).toMatchObject({ embedded: 2 });
  expect(api.requests.map(({ input }) => input.length)).toEqual([2, 2, 2, 1, 1]);
});

test.each([
  [[401, { error: { message: "Wrong key hunter2" } }], "HANA_MCP_EMBEDDING_KEY"],
  [[404, { error: { message: "No such model for hunter2" } }], "No such model"],
  [[429, {}, { "retry-after": "3600" }], "rate limit"],
  [[200, { data: [{ index: 0, embedding: [1] }] }], "one vector for each"],
])("a failure (%j) is explained without the key, and the next call goes on", async (answer, message) => {
  const { api, call } = await embedded(FILES);
  api.script = [answer];
  const { error } = await call("vector_index");
  expect(error.message).toContain(message);
  expect(JSON.stringify(error)).not.toContain("hunter2");
  expect(await call("vector_index")).toMatchObject({ unchanged: 2, embedded: 2 });
  api.script = [answer[0] === 200 ? [200, {}] : answer];
  expect(await call("vector_search", { query: "apple" })).toMatchObject({
    ranking: "full-text",
    note: expect.stringContaining(message),
    results: [{ path: "b.txt" }],
  });
});

test("a change of model, or of its dimensions, is noticed and never mixed in", async () => {
  const { api, call, connect } = await embedded(FILES);
  await call("vector_index");
  const other = await connect({ embeddingModel: "two" });
  for (const dimensions of [3, 6]) {
    api.dimensions = dimensions;
    expect(await other.call("vector_search", { query: "car" })).toMatchObject({
      ranking: "full-text",
      note: expect.stringContaining("another model"),
      results: [],
    });
    expect(await other.call("vector_index", { path: "b.txt" })).toMatchObject({
      embedded: 2,
      modelChanged: expect.any(String),
    });
    expect((await other.call("vector_search", { query: "car" })).results[0].path).toBe("a.txt");
  }
});

test("a cancellation drops the request that is under way", async () => {
  const { api, mcp } = await embedded(FILES);
  api.script = [["hang"]];
  const stop = new AbortController();
  const running = mcp.callTool({ name: "vector_index", arguments: {} }, undefined, { signal: stop.signal });
  await until(() => api.requests.length);
  stop.abort();
  await expect(running).rejects.toThrow();
  await until(() => api.requests[0].response.closed);
});
