import {
  CommandError,
  defineCommand,
  maskPasswords,
  nameMatches,
  param,
  parameterError,
  recordsOf,
  type Step,
  sql,
  type Table,
} from "@hana-mcp/command";
import * as z from "zod";
import { hiddenRows } from "../shared/checks.ts";
import { byName, defineListing, filter } from "../shared/listing.ts";

/** The most bytes in one row of M_TRACEFILE_CONTENTS. */
const CHUNK = 1000;
const [DEFAULT_BYTES, BYTES_PER_LINE, MOST_BYTES] = [10_000, 300, 1_000_000];

const FILES = {
  columns: "HOST, FILE_NAME, FILE_SIZE, FILE_MTIME",
  from: "SYS.M_TRACEFILES",
  orderBy: "FILE_MTIME DESC, HOST, FILE_NAME",
};

function readFirst(files: Table, why: string, offset?: number): (Step | undefined)[] {
  const [first] = recordsOf(files);
  return [first && { why, command: "traceContents", args: { host: first.HOST, file: first.FILE_NAME, offset } }];
}

export const traces = defineListing({
  name: "traces",
  aliases: ["tf", "Traces"],
  category: "system-tools",
  summary: "List the server's trace files, newest first.",
  tags: ["trace", "logs", "troubleshooting"],
  useCases: ["Finding the file to read after an error", "Seeing what fills the trace disk"],
  related: ["traceContents", "crashDumps", "disks"],
  intents: [
    "list trace files",
    "which log files are on the server",
    "show the diagnosis files",
    "where is the indexserver trace",
    "most recently written traces",
    "how big are the trace files",
    "find the backup log",
    "which traces does SAP support need",
    "what is in the trace directory",
    "is there an SQL trace file",
    "Trace-Dateien auflisten",
    "welche Protokolldateien gibt es",
    "which log files does the server have",
    "the newest diagnosis files",
    "which trace files are the largest",
    "where are HANA's logs",
  ],
  ...FILES,
  filters: { file: byName("FILE_NAME", "File"), host: byName("HOST", "Host") },
  examples: [
    {
      title: "The indexserver's traces",
      args: { file: "indexserver*" },
      expect: "Each file with its size in bytes and its last change.",
    },
  ],
  nextSteps: (files) => readFirst(files, "Read the end of the newest file."),
});

export const crashDumps = defineListing({
  name: "crashDumps",
  aliases: ["crash", "cd"],
  category: "system-tools",
  summary: "List the crash, out-of-memory and runtime dumps among the server's trace files.",
  tags: ["trace", "crash", "incident"],
  useCases: ["After an unplanned restart", "Collecting files for SAP support"],
  related: ["traceContents", "traces", "diagnose"],
  intents: [
    "did the database crash",
    "list crash dumps",
    "why did the indexserver restart",
    "find OOM dumps",
    "are there runtime dumps",
    "HANA went down by itself",
    "all connections dropped at once last night",
    "look for rtedump files",
    "segmentation fault in a service",
    "dumps to send to SAP support",
    "ist die Datenbank abgestürzt",
    "Absturzprotokolle anzeigen",
    "the indexserver crashed",
    "HANA restarted by itself, was there a dump",
    "are there out-of-memory dumps",
    "did the indexserver crash last night",
    "the database restarted by itself, is there a dump",
    "any OOM dumps this week",
    "SAP support asks for the runtime dump files",
    "a service died unexpectedly",
    "how often has it crashed lately",
    "gab es Abstürze oder Dumps",
  ],
  ...FILES,
  columns: `${FILES.columns}, DUMP_TYPE`,
  from: `(SELECT ${FILES.columns}, CASE WHEN FILE_NAME LIKE '%crashdump%' THEN 'crash' WHEN FILE_NAME LIKE '%oom.trc' THEN 'oom'
    WHEN FILE_NAME LIKE '%emergencydump%' THEN 'emergency' WHEN FILE_NAME LIKE '%rtedump%' THEN 'runtime' END AS DUMP_TYPE FROM ${FILES.from})`,
  where: "DUMP_TYPE IS NOT NULL",
  filters: {
    days: filter(
      () => z.int().min(1).max(36_500).default(7).describe("How far back to look"),
      (days) => sql`FILE_MTIME >= ADD_DAYS(CURRENT_TIMESTAMP, TO_INTEGER(${-days}))`,
    ),
    type: filter(
      () => z.enum(["crash", "oom", "emergency", "runtime"]).optional().describe("Only this kind of dump"),
      (type) => type && sql`DUMP_TYPE = ${type}`,
    ),
  },
  examples: [
    {
      title: "Dumps of the last month",
      args: { days: 30 },
      expect: "Each dump with its kind and time.",
      tips: ["The cause stands at the start of a dump."],
    },
  ],
  nextSteps: (files) => readFirst(files, "Read the start of the newest dump.", 0),
});

export const traceContents = defineCommand({
  name: "traceContents",
  aliases: ["tc", "traceContent", "tracecontent"],
  category: "system-tools",
  summary: "Read the end of a trace file, or the part from a given byte.",
  notes: ["Traces can hold any value of any table, so `--no-row-data` refuses it."],
  tags: ["trace", "logs", "troubleshooting"],
  useCases: ["Reading the error behind a failure", "Reading the head of a dump"],
  related: ["traces", "crashDumps"],
  intents: [
    "read a trace file",
    "tail the indexserver log",
    "show the last lines of the trace",
    "what does the server log say",
    "open the crash dump",
    "latest errors in the trace",
    "print the contents of a .trc file",
    "view backup.log",
    "I have no shell access and need the log",
    "read the alert trace",
    "Inhalt der Trace-Datei anzeigen",
    "letzte Zeilen des Protokolls lesen",
    "show the last 100 lines of nameserver_host.trc",
    "open the indexserver trace and read it",
    "show the last lines of the indexserver trace",
    "open nameserver_alert.trc",
    "what does the log say around the time of the error",
    "tail the server log",
    "read the dump file",
  ],
  effect: "read",
  rowData: true,
  input: () =>
    z.object({
      file: param.name("File name; with * the newest file that matches"),
      host: param.pattern("Host"),
      offset: z.int().min(0).optional().describe("Read from this byte on; default: the end of the file"),
      limit: z.int().min(1).max(10_000).optional().describe("Most lines; default: about 10 kB of them"),
    }),
  parameterAliases: { ho: "host" },
  examples: [
    {
      title: "The last lines of the indexserver's trace",
      args: { file: "indexserver*.000.trc", limit: 20 },
      expect: "Twenty lines, and the bytes of the file that they span.",
      tips: ["offset: 0 reads the start."],
    },
  ],
  async run({ file, host, offset, limit }, { db }) {
    const files = await db.query<{
      HOST: string;
      FILE_NAME: string;
      FILE_SIZE: number;
    }>(sql`SELECT HOST, FILE_NAME, FILE_SIZE FROM SYS.M_TRACEFILES
      ${sql.where(nameMatches(sql`FILE_NAME`, file), nameMatches(sql`HOST`, host))} ORDER BY FILE_MTIME DESC LIMIT 1`);
    if (!files[0]) {
      const hidden = await hiddenRows(db);
      const causes = hidden ? [`${hidden.message} It needs: ${hidden.needs}.`] : [];
      throw new CommandError({
        category: "FILE_NOT_FOUND",
        message: `No trace file ${file} is visible to this user.`,
        causes,
        next: [{ why: "List the trace files.", command: "traces" }],
      });
    }
    const { HOST, FILE_NAME, FILE_SIZE } = files[0];
    if (FILE_NAME.endsWith(".gz"))
      throw parameterError(`${FILE_NAME} is compressed, so a part of it cannot be read as text.`);
    if (offset !== undefined && offset > FILE_SIZE)
      throw parameterError(`offset is ${offset}, and ${FILE_NAME} has ${FILE_SIZE} bytes.`);
    const span = Math.min(Math.max((limit ?? 0) * BYTES_PER_LINE, DEFAULT_BYTES), MOST_BYTES);
    const start = offset ?? Math.max(FILE_SIZE - span, 0);
    const chunks = await db.query<{
      OFFSET: number;
      CONTENT: string;
    }>(sql`SELECT "OFFSET", CONTENT FROM SYS.M_TRACEFILE_CONTENTS
      WHERE HOST = ${HOST} AND FILE_NAME = ${FILE_NAME} AND "OFFSET" >= ${Math.max(start - CHUNK, 0)} AND "OFFSET" < ${start + span} ORDER BY "OFFSET"`);
    // The view gives one character for each byte.
    const bytes = chunks
      .map(({ CONTENT }) => CONTENT)
      .join("")
      .slice(Math.max(start - (chunks[0]?.OFFSET ?? 0), 0))
      .slice(0, span);
    const lines = bytes.split(/(?<=\n)/);
    // A line that the span cuts is left for the next call, unless it is the only one.
    const whole =
      lines.length === 1
        ? lines
        : offset === undefined
          ? lines.slice(start > 0 ? 1 : 0)
          : lines.slice(0, start + span < FILE_SIZE ? -1 : undefined);
    const kept = (offset === undefined ? whole.slice(-(limit ?? 0)) : whole.slice(0, limit)).join("");
    const from = offset ?? start + bytes.length - kept.length;
    return {
      host: HOST,
      file: FILE_NAME,
      fileBytes: FILE_SIZE,
      from,
      to: from + kept.length,
      text: maskPasswords(Buffer.from(kept, "latin1").toString()),
    };
  },
  nextSteps: ({ host, file, from, to, fileBytes }, { offset }) => [
    to < fileBytes && to > from && { why: "Read on.", args: { host, file, offset: to } },
    offset === undefined &&
      from > 0 && {
        why: "Read what comes before.",
        args: { host, file, offset: Math.max(from - DEFAULT_BYTES, 0), limit: undefined },
      },
  ],
});
