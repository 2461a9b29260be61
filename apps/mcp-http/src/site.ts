import type { IncomingMessage, ServerResponse } from "node:http";
import { hostname, networkInterfaces } from "node:os";
import { isLoopback, splitAddress } from "@hana-mcp/connection";
import { FlagError } from "@hana-mcp/mcp";
import type { HttpFlags } from "./flags.ts";
import { Refusal } from "./replies.ts";

const LOOPBACK = ["localhost", "127.0.0.1", "::1"];

export const hostOf = (url: URL): string => splitAddress(url.host).host;
const inUrl = (host: string): string => (host.includes(":") ? `[${host}]` : host);

export function urlOf(flag: string, text: string): URL {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new FlagError(`${flag} takes an http or https URL; not ${text}.`);
  return new URL(text);
}

/** A variable that Cloud Foundry fills with JSON. */
export function jsonVariable<Value>(env: NodeJS.ProcessEnv, name: string): Partial<Value> {
  try {
    return JSON.parse(env[name] || "{}") ?? {};
  } catch {
    throw new FlagError(`${name} is not valid JSON.`);
  }
}

/** The names under which this server is reached. They are fixed at the start: a request's own word counts for nothing. */
export class Site {
  readonly host: string;
  /** Known once the server listens. */
  port: number;
  readonly #public: URL[];
  readonly #hosts: Set<string>;
  readonly #origins: Set<string>;

  constructor(flags: HttpFlags, env: NodeJS.ProcessEnv) {
    this.host = splitAddress(flags.host || "127.0.0.1").host;
    this.port = flags.port ?? Number(env.PORT || 3000);
    if (!Number.isInteger(this.port) || this.port < 0 || this.port > 65_535)
      throw new FlagError("--port and PORT take a number from 0 to 65535.");
    const routes = jsonVariable<{ application_uris: string[] }>(env, "VCAP_APPLICATION").application_uris ?? [];
    const addresses = [...(flags["public-url"] ?? []), ...routes.map((route) => `https://${route}`)];
    this.#public = addresses.map((text) => urlOf("--public-url", text));
    const machine = this.#bindsAll
      ? [hostname(), ...Object.values(networkInterfaces()).flatMap((all = []) => all.map(({ address }) => address))]
      : [];
    const hosts = [...LOOPBACK, this.host, ...machine, ...this.#public.map(hostOf)];
    this.#hosts = new Set(hosts.map((host) => host.toLowerCase()));
    const pages = (flags["allow-origin"] ?? []).map((text) => urlOf("--allow-origin", text));
    this.#origins = new Set([...this.#public, ...pages].map(({ origin }) => origin));
  }

  get #bindsAll(): boolean {
    return this.host === "0.0.0.0" || this.host === "::";
  }

  /** An address by which other machines reach it, if there is one. */
  get exposedAt(): string | undefined {
    return [this.host, ...this.#public.map(hostOf)].find((host) => !isLoopback(host));
  }

  get localUrl(): string {
    return `http://${this.#bindsAll ? "127.0.0.1" : inUrl(this.host)}:${this.port}`;
  }

  /** What its routes are appended to, as this request's caller sees it. */
  baseOf(request: IncomingMessage): string {
    const { host } = splitAddress(request.headers.host?.toLowerCase() ?? "");
    const url = this.#public.find((each) => hostOf(each) === host) ?? this.#public[0];
    return url ? Site.#base(url) : `http://${inUrl(host)}:${this.port}`;
  }

  /** Every base that an OAuth client may have named as its resource. */
  get bases(): string[] {
    return this.#public.length ? this.#public.map(Site.#base) : [this.localUrl, `http://localhost:${this.port}`];
  }

  static #base({ origin, pathname }: URL): string {
    return `${origin}${pathname.replace(/(\/mcp|\/sse)?\/?$/, "")}`;
  }

  /** Refuses a request that a foreign web page may have made, and lets a listed page read the answer. */
  admit({ headers: { host = "", origin } }: IncomingMessage, response: ServerResponse): void {
    if (!this.#hosts.has(splitAddress(host.toLowerCase()).host))
      throw new Refusal(403, "This Host is not one of the server's names. --public-url adds one.");
    if (origin === undefined) return;
    if (!this.#origins.has(origin) && !LOOPBACK.some((name) => origin === `http://${inUrl(name)}:${this.port}`))
      throw new Refusal(403, "Pages of this Origin may not call the server. --allow-origin adds one.");
    response.setHeader("access-control-allow-origin", origin);
    response.setHeader("access-control-expose-headers", "mcp-session-id, www-authenticate, retry-after");
    response.setHeader("vary", "origin");
  }
}
