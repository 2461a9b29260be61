import type { Socket } from "node:net";
import type { Database } from "../engine/database.ts";
import { toSqlError } from "../engine/engine-errors.ts";
import { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import { SYSTEM_ID, versionOf } from "../options.ts";
import { type Challenge, challenge } from "./login.ts";
import {
  buildReply,
  errorPart,
  optionsPart,
  PartKind,
  parseRequest,
  partOf,
  type Reply,
  type Request,
  readOptions,
} from "./packets.ts";
import { Requests } from "./requests.ts";

const [AUTHENTICATE, CONNECT, DB_CONNECT_INFO] = [65, 66, 82];
const HIGHEST_FORMAT = 8;
/** `@sap/hana-client` sends its statement timeout only once it holds a token to send it with. */
const CONTEXT_TOKEN = optionsPart(PartKind.statementContext, { 1: Buffer.alloc(10, 1) });

/** One client connection: the login, then its session's requests. */
export class Conversation {
  readonly #database: Database;
  readonly #socket: Socket;
  #challenge: Challenge | undefined;
  #requests: Requests | undefined;

  constructor(database: Database, socket: Socket) {
    this.#database = database;
    this.#socket = socket;
  }

  async answer(packet: Buffer): Promise<Buffer> {
    const request = parseRequest(packet);
    let reply: Reply;
    try {
      reply = await (this.#requests ? this.#requests.answer(request) : this.#login(request));
    } catch (error) {
      reply = { failed: true, parts: [errorPart([toSqlError(error)])] };
    }
    if (this.#requests && !reply.failed) reply.parts = [CONTEXT_TOKEN, ...(reply.parts ?? [])];
    return buildReply(this.#requests?.session.id ?? 0, request.counter, reply);
  }

  async end(lastAnswer: Promise<void>): Promise<void> {
    this.#requests?.session.stop(new SqlError(139));
    await lastAnswer;
    await this.#requests?.close();
  }

  #login(request: Request): Reply {
    const { options } = this.#database;
    if (request.type === DB_CONNECT_INFO) {
      const name = String(readOptions(request.parts.get(PartKind.databaseInfo)).get(1) ?? options.database);
      if (name.toUpperCase() !== options.database) throw new SqlError(2, `database '${name}' does not exist`);
      return { parts: [optionsPart(PartKind.databaseInfo, { 4: true })] };
    }
    if (request.type === AUTHENTICATE) {
      this.#challenge = challenge(partOf(request, PartKind.authentication), this.#database);
      return { parts: [this.#challenge.part] };
    }
    const pending = this.#challenge;
    this.#challenge = undefined;
    if (request.type !== CONNECT || !pending) throw new SqlError(10);
    const { user, method, part } = pending.settle(partOf(request, PartKind.authentication));
    if (user.deactivated) throw new SqlError(415, "user is deactivated");
    user.lastLogin = new Date();
    const asked = readOptions(request.parts.get(PartKind.connectOptions));
    const level = Math.min(Number(asked.get(23) ?? asked.get(12) ?? 1), HIGHEST_FORMAT);
    const socket = this.#socket;
    const client = {
      method,
      port: socket.remotePort ?? 0,
      encrypted: "encrypted" in socket,
      disconnect: () => void socket.destroy(),
    };
    const session = new Session(this.#database, user, client);
    this.#requests = new Requests(session, level);
    const granted = {
      1: session.id,
      2: true,
      11: SYSTEM_ID,
      12: level,
      23: level,
      43: true,
      44: versionOf(options),
      45: options.database,
    };
    return { functionCode: 14, parts: [part, optionsPart(PartKind.connectOptions, granted)] };
  }
}
