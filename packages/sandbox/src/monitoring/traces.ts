import type { Database } from "../engine/database.ts";
import { HOST } from "../options.ts";
import type { Row } from "../system-views/define.ts";
import { ago, lastNight, lastStart, MINUTE, STATEMENTS } from "./scenario.ts";

const CHUNK = 1000;

interface TraceFile {
  name: string;
  modified: Date;
  /** One character for each byte, as the view gives it. */
  content: string;
}

export function traceFileOf(database: Database, kind?: "oom" | "crash"): string {
  const time = kind === "oom" ? lastNight(database) : lastStart(database);
  const stamp = time.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  const ending = { oom: `rtedump.${stamp}.004101.oom`, crash: `crashdump.${stamp}.004101`, plain: "000" };
  return `indexserver_${HOST}.30003.${ending[kind ?? "plain"]}.trc`;
}

function traceFiles(database: Database, troubled: boolean): TraceFile[] {
  const file = (name: string, modified: Date, lines: string[]): TraceFile => ({
    name,
    modified,
    content: Buffer.from(`${lines.join("\n")}\n`).toString("latin1"),
  });
  const savepoints = Array.from({ length: 400 }, (_, at) => {
    const time = ago(database, (400 - at) * 5 * MINUTE).toISOString();
    return `[4101] ${time} i Savepoint ${at + 1} written in 830 µs`;
  });
  const plain = file(traceFileOf(database), ago(database, 5 * MINUTE), savepoints);
  if (!troubled) return [plain];
  return [
    plain,
    file(traceFileOf(database, "oom"), lastNight(database), [
      "[MEMORY_OOM] Failed to allocate 2 GB in Pool/itab.",
      `Statement: ${STATEMENTS.nightly}`,
    ]),
    file(traceFileOf(database, "crash"), lastStart(database), [
      "[CRASH_SHORTINFO] SIGNAL 11 (SIGSEGV) caught in thread JobWorker.",
    ]),
  ];
}

export const traceFileRows = (database: Database, troubled: boolean): Row[] =>
  traceFiles(database, troubled).map(({ name, modified, content }) => ({
    HOST,
    FILE_NAME: name,
    FILE_SIZE: content.length,
    FILE_MTIME: modified,
  }));

export const traceContentRows = (database: Database, troubled: boolean): Row[] =>
  traceFiles(database, troubled).flatMap(({ name, content }) =>
    Array.from({ length: Math.ceil(content.length / CHUNK) }, (_, at) => ({
      HOST,
      FILE_NAME: name,
      OFFSET: at * CHUNK,
      CONTENT: content.slice(at * CHUNK, (at + 1) * CHUNK),
    })),
  );
