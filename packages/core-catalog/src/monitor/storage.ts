import { DatabaseError, defineCommand, param, parameterError, recordsOf, type Sql, sql } from "@hana-mcp/command";
import * as z from "zod";
import { defineListing } from "../shared/listing.ts";
import { rate } from "../thresholds.ts";
import { DISKS } from "./queries.ts";
import { megabytes, percent, readPage, readTop } from "./reading.ts";

export const disks = defineCommand({
  name: "disks",
  aliases: ["di", "Disks"],
  category: "system-tools",
  summary: "Show how full the data, log, trace and backup disks are, and how much of that is HANA's.",
  tags: ["disk", "capacity", "storage"],
  useCases: ["After a disk alert", "Planning storage"],
  related: ["dataVolumes", "reclaim", "traces", "healthCheck"],
  intents: [
    "how full are the disks",
    "how much disk space is left",
    "is the log volume full",
    "we are running out of storage",
    "file system usage of the server",
    "disk full event",
    "free space on /hana/data",
    "size of the data, log and trace disks",
    "will the storage last",
    "no space left on device",
    "storage usage by type",
    "wie voll sind die Platten",
    "freien Plattenplatz anzeigen",
    "is the disk full",
    "the log volume is running out of space",
    "how much free disk space is left",
    "are we running out of disk space",
    "the log volume is nearly full",
    "how much room is left on /hana/data",
    "free storage per file system",
    "what is filling the trace partition",
  ],
  effect: "read",
  input: () => z.object(param.paging()),
  examples: [
    {
      title: "See what is free",
      args: {},
      expect: "Each disk with USED_PERCENT, fullest first, and HANA's own files under usage.",
      tips: ["Several uses may share one device, and then show the same sizes."],
    },
  ],
  async run(_, context) {
    const [devices, usage] = await Promise.all([
      readPage(context, DISKS),
      readTop(
        context,
        sql`SELECT HOST, USAGE_TYPE, ${megabytes("USED_SIZE")} AS USED_MB FROM SYS.M_DISK_USAGE WHERE USED_SIZE >= 0 ORDER BY USED_SIZE DESC, HOST`,
        100,
      ),
    ]);
    return { ...devices, usage };
  },
  nextSteps(result) {
    const isFull = (use: string): boolean =>
      recordsOf(result).some(
        (disk) => disk.USAGE_TYPE === use && rate("diskUsedPercent", Number(disk.USED_PERCENT)) !== "healthy",
      );
    return [
      isFull("LOG") && {
        why: "The log fills up when its backups fail.",
        command: "backupStatus",
        args: { backupType: "log" },
      },
      isFull("TRACE") && { why: "See the trace files.", command: "traces" },
      { why: "See how much of the data volumes is unused.", command: "dataVolumes" },
    ];
  },
});

export const dataVolumes = defineListing({
  name: "dataVolumes",
  aliases: ["dv", "datavolumes"],
  category: "system-tools",
  summary: "List the data volumes with their size, and the share of it that holds no data.",
  tags: ["disk", "storage", "persistence"],
  useCases: ["The disk stays full after a large delete", "Deciding whether to reclaim space"],
  related: ["disks", "reclaim"],
  intents: [
    "show the data volumes",
    "how big is the database on disk",
    "fill ratio of the data files",
    "is the data volume fragmented",
    "why is the data file so much larger than the data",
    "how much space could a reclaim free",
    "persistence size per service",
    "used versus allocated size of the volumes",
    "where are the datavolume files",
    "payload of the data area",
    "Größe der Datenvolumes anzeigen",
    "wie groß ist die Datenbank auf der Platte",
    "how large is the data volume and how much of it is used",
    "how big is the persistence on disk",
    "used against allocated size of the data volume",
    "how much air is in the data files",
    "size of each service's volume",
    "wie groß sind die Datenvolumes",
  ],
  columns:
    sql`S.HOST, S.PORT, S.VOLUME_ID, ${megabytes("S.TOTAL_SIZE")} AS TOTAL_MB, ${megabytes("S.USED_SIZE")} AS USED_MB,
    ${percent("S.TOTAL_SIZE - S.USED_SIZE", "S.TOTAL_SIZE")} AS UNUSED_PERCENT, F.FILES, F.FIRST_FILE`.text,
  from: `SYS.M_DATA_VOLUME_STATISTICS S LEFT JOIN (SELECT VOLUME_ID, COUNT(*) AS FILES, MIN(FILE_NAME) AS FIRST_FILE
    FROM SYS.M_DATA_VOLUMES GROUP BY VOLUME_ID) F ON F.VOLUME_ID = S.VOLUME_ID`,
  orderBy: "S.TOTAL_SIZE DESC, S.VOLUME_ID",
  filters: {},
  examples: [
    {
      title: "See the unused space",
      args: {},
      expect: "Each volume with UNUSED_PERCENT.",
      tips: ["HANA reuses that space by itself; only a reclaim gives it back to the disk."],
    },
  ],
  nextSteps: (result) => [
    recordsOf(result).some((volume) => rate("volumeUnusedPercent", Number(volume.UNUSED_PERCENT)) !== "healthy") && {
      why: "See what a reclaim would run.",
      command: "reclaim",
      args: { dryRun: true },
    },
    { why: "See how full the disks are.", command: "disks" },
  ],
});

const AREAS = ["lob", "log", "datavolume"] as const;

export const reclaim = defineCommand({
  name: "reclaim",
  aliases: ["re"],
  category: "performance-monitoring",
  summary: "Give unused LOB, log and data volume space back to the disk.",
  notes: [
    "HANA Cloud has only the LOB reclaim: SAP manages its log and data volumes.",
    "It deletes no data, but shrinking a data volume is heavy on the disks. The sandbox accepts these statements and frees nothing.",
  ],
  tags: ["disk", "storage", "housekeeping"],
  useCases: ["After archiving or dropping large tables", "After the log has grown once"],
  related: ["dataVolumes", "disks"],
  intents: [
    "reclaim disk space",
    "shrink the data volume",
    "free unused log segments",
    "we deleted lots of data but the disk is still full",
    "defragment the data files",
    "run LOB garbage collection",
    "give space back to the file system",
    "ALTER SYSTEM RECLAIM DATAVOLUME",
    "compact the database files",
    "release storage after archiving",
    "Speicherplatz freigeben",
    "Datenvolume verkleinern",
    "give unused disk space back",
    "free the log segments",
    "shrink the volumes after a big delete",
    "we deleted lots of data but the disk did not get emptier",
    "release the free log segments",
    "get the unused space back",
    "run the garbage collection for LOBs",
    "Plattenplatz wieder freigeben",
  ],
  effect: "admin",
  long: true,
  input: () =>
    z.object({
      areas: z.array(z.enum(AREAS)).min(1).optional().describe("What to reclaim; default: all that this platform has"),
      percent: z
        .int()
        .min(105)
        .max(1000)
        .default(120)
        .describe("Size that a data volume keeps, in percent of its data"),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "See what it would run",
      args: { dryRun: true },
      expect: "The statements for this platform. Nothing changes.",
      tips: ["dataVolumes shows how much there is to gain."],
    },
  ],
  async run({ areas, percent: kept, dryRun }, { db, progress }) {
    const possible: readonly (typeof AREAS)[number][] = (await db.facts()).cloud ? ["lob"] : AREAS;
    const absent = areas?.find((area) => !possible.includes(area));
    if (absent) throw parameterError(`HANA Cloud has no reclaim of the ${absent}: SAP manages that space.`);
    const clauses: Record<(typeof AREAS)[number], Sql> = {
      lob: sql`LOB SPACE`,
      log: sql`LOG`,
      datavolume: sql`DATAVOLUME ${sql.literal(kept)} DEFRAGMENT`,
    };
    const statements = (areas ?? possible).map((area) => sql`ALTER SYSTEM RECLAIM ${clauses[area]}`);
    if (dryRun) return { dryRun, statements: statements.map(({ text }) => text) };
    // They need different privileges, so one that is refused does not keep the others from running.
    const [done, failed]: [string[], { statement: string; error: DatabaseError }[]] = [[], []];
    for (const [at, statement] of statements.entries()) {
      progress(at, statements.length, statement.text);
      try {
        await db.write((session) => session.execute(statement));
        done.push(statement.text);
      } catch (error) {
        if (!(error instanceof DatabaseError)) throw error;
        failed.push({ statement: statement.text, error });
      }
    }
    if (done.length === 0) throw failed[0]!.error;
    return { statements: done, failed: failed.map(({ statement, error }) => ({ statement, error: error.message })) };
  },
  nextSteps: (_, { dryRun }) => [
    dryRun
      ? { why: "Run it.", args: { dryRun: false } }
      : { why: "See the volumes' size now.", command: "dataVolumes" },
  ],
});
