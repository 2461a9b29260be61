import type { Socket } from "node:net";
import type { Database } from "../engine/database.ts";
import { Conversation } from "./conversation.ts";
import { PACKET_HEADER } from "./packets.ts";

const GREETING_LENGTH = 14;
const GREETING_REPLY = Buffer.of(4, 20, 0, 4, 1, 0, 0, 0);

/** Cuts a client's bytes into packets, and answers them in order. */
export function serveSocket(socket: Socket, database: Database): void {
  const conversation = new Conversation(database, socket);
  const { latency } = database.options;
  let chunks: Buffer[] = [];
  let [held, needed, greeted] = [0, GREETING_LENGTH, false];
  let answered = Promise.resolve();

  const send = (reply: Buffer): void =>
    void (latency ? setTimeout(() => socket.write(reply), latency) : socket.write(reply));

  function takeNext(bytes: Buffer): Buffer | undefined {
    needed = !greeted ? GREETING_LENGTH : PACKET_HEADER + (bytes.length < PACKET_HEADER ? 0 : bytes.readUInt32LE(12));
    if (bytes.length < needed) return undefined;
    const packet = bytes.subarray(0, needed);
    if (greeted) answered = answered.then(() => conversation.answer(packet)).then(send, () => void socket.destroy());
    else if (packet.readInt32LE() === -1) send(GREETING_REPLY);
    else socket.destroy();
    greeted = true;
    return bytes.subarray(needed);
  }

  socket.setNoDelay(true);
  socket.on("error", () => socket.destroy());
  socket.on("close", () => void conversation.end(answered));
  socket.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) return;
    let rest = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    for (let next = takeNext(rest); next && !socket.destroyed; next = takeNext(rest)) rest = next;
    chunks = rest.length ? [rest] : [];
    held = rest.length;
  });
}
