import type { IncomingMessage } from "node:http";
import type { Caller } from "@hana-mcp/runtime";
import { Refusal } from "./replies.ts";

const DESTINATION = "x-mcp-destination";
const DIRECT = ["x-sap-url", "x-sap-auth-type", "x-sap-login", "x-sap-password", "x-sap-jwt-token"];

const invalid = (message: string): Refusal => new Refusal(400, message);

function headerOf(request: IncomingMessage, name: string): string | undefined {
  if (request.headers[name] === undefined) return undefined;
  const [value, second] = request.headersDistinct[name]!;
  // An empty one is mostly a variable that was not set, and must not lead to the default database.
  if (!value || second !== undefined) throw invalid(`${name} has to be sent once, with a value.`);
  // Node reads header bytes as Latin-1, which is what fetch sends. curl and most others send UTF-8.
  const utf8 = Buffer.from(value, "latin1").toString();
  return utf8.includes("\uFFFD") ? value : utf8;
}

function addressOf(text: string): Record<string, unknown> {
  const [, host, port, database, encrypt] =
    /^(?:hana:\/\/)?(\[[\da-f:.]+\]|[\w.-]+):(\d+)(?:\/(\w*))?(?:\?encrypt=(true|false))?$/i.exec(text) ?? [];
  // The text is not repeated, since it may hold a password.
  if (!host) throw invalid("x-sap-url has to be hana://HOST:PORT[/DATABASE][?encrypt=false], or HOST:PORT.");
  return { host, port, database, encrypt };
}

/** The database that a request's headers choose: a destination's name, credentials, or none. */
export function connectionOf(request: IncomingMessage): Caller["connection"] {
  const destination = headerOf(request, DESTINATION);
  const direct = DIRECT.map((name) => headerOf(request, name));
  if (!direct.some(Boolean)) return destination;
  if (destination) throw invalid(`Send either ${DESTINATION} or the x-sap-* headers, not both.`);
  const [url, given, user, password, token] = direct;
  if (!url) throw invalid("The x-sap-* headers lack x-sap-url.");
  const type = given?.toLowerCase() ?? (token ? "jwt" : "basic");
  if (type !== "basic" && type !== "jwt") throw invalid("x-sap-auth-type has to be basic or jwt.");
  if (type === "basic" && (!user || !password || token))
    throw invalid("A basic login needs x-sap-login and x-sap-password, and no x-sap-jwt-token.");
  if (type === "jwt" && (!token || user || password))
    throw invalid("A jwt login needs x-sap-jwt-token, and no x-sap-login or x-sap-password.");
  return { ...addressOf(url), user, password, token };
}
