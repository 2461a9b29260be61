import type { IncomingMessage } from "node:http";
import {
  ErrorCode,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  type JSONRPCRequest,
} from "@modelcontextprotocol/sdk/types.js";
import { Refusal } from "./replies.ts";

export interface Posted {
  messages: JSONRPCMessage[];
  requests: JSONRPCRequest[];
  isBatch: boolean;
}

const LARGEST_BATCH = 100;

function readBody(request: IncomingMessage, mostBytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    // What follows is still read and dropped: a client that is cut off while it sends never sees the status.
    const refuse = (): void => {
      request.off("data", collect).resume();
      reject(new Refusal(413, `A request may have at most ${mostBytes} bytes (--max-body).`));
    };
    const collect = (chunk: Buffer): void => void ((size += chunk.length) > mostBytes ? refuse() : chunks.push(chunk));
    if (Number(request.headers["content-length"]) > mostBytes) return refuse();
    request
      .on("data", collect)
      .on("end", () => resolve(Buffer.concat(chunks).toString()))
      .on("error", () => reject(new Refusal(400, "The request broke off.")));
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "The body is not valid JSON.", {}, ErrorCode.ParseError);
  }
}

/** The JSON-RPC messages of a POST. */
export async function readMessages(request: IncomingMessage, mostBytes: number): Promise<Posted> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? ""))
    throw new Refusal(415, "Content-Type has to be application/json.");
  const body = parseJson(await readBody(request, mostBytes));
  const invalid = (message: string): Refusal => new Refusal(400, message, {}, ErrorCode.InvalidRequest);
  const items: unknown[] = Array.isArray(body) ? body : [body];
  if (items.length === 0 || items.length > LARGEST_BATCH) throw invalid(`A batch has 1 to ${LARGEST_BATCH} messages.`);
  const messages = items.map((item) => {
    const { data } = JSONRPCMessageSchema.safeParse(item);
    if (!data) throw invalid("The body is not a JSON-RPC 2.0 message.");
    return data;
  });
  const requests = messages.filter((message): message is JSONRPCRequest => "method" in message && "id" in message);
  if (new Set(requests.map(({ id }) => id)).size < requests.length) throw invalid("Two requests have the same id.");
  return { messages, requests, isBatch: Array.isArray(body) };
}
