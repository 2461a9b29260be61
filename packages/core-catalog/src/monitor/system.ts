import { defineCommand, param, recordsOf, sql } from "@hana-mcp/command";
import * as z from "zod";
import { byName, defineListing, filter } from "../shared/listing.ts";
import { megabytes, percent, readPage, readTop } from "./reading.ts";

const MOST_ROWS = 100;

export const systemInfo = defineCommand({
  name: "systemInfo",
  aliases: ["sys", "sysinfo", "sysInfo", "systeminfo", "system-information", "dbInfo", "dbinfo"],
  category: "system-admin",
  summary: "Show the database's version, start time, overview and services, or the connection's settings.",
  tags: ["system", "overview", "version"],
  useCases: ["Facts for a support ticket", "Settings for another SQL client"],
  related: ["status", "hostInformation", "healthCheck", "version"],
  intents: [
    "show system information",
    "which HANA version and revision is this",
    "when was the database last restarted",
    "system uptime",
    "what is the SID of this system",
    "is this HANA Cloud or on premise",
    "which SPS level are we on",
    "system overview like in HANA Studio",
    "basic facts about the server for a support ticket",
    "connection details for Database Explorer",
    "is this a production or a test system",
    "Systeminformationen anzeigen",
    "welche HANA-Version läuft hier",
    "what HANA version do we run",
    "which SPS and patch level is the database on",
    "how long has the database been up",
    "when was the last restart",
    "is this Cloud or on-premise",
    "what is the system ID",
    "welche HANA-Version ist installiert",
    "which HANA version are we on",
    "what is the SID and the revision",
    "how long has the system been up",
    "basic facts about this database",
  ],
  effect: "read",
  input: () =>
    z.object({
      output: z
        .enum(["basic", "env", "dbx"])
        .default("basic")
        .describe(
          "basic: the system; env: the connection's settings; dbx: what Database Explorer asks for. Never the password",
        ),
    }),
  examples: [
    {
      title: "Describe the system",
      args: {},
      expect: "Its ID, version and start time, HANA's own overview, and the services.",
    },
    {
      title: "Settings for Database Explorer",
      args: { output: "dbx" },
      expect: "Host, port, user and database type.",
      tips: ["The password is never shown."],
    },
  ],
  async run({ output }, context) {
    const { db } = context;
    if (output === "env") return { connection: await db.target() };
    const { systemId, databaseName, version, usage, cloud, user } = await db.facts();
    if (output === "dbx") {
      const { host, port, encrypt } = await db.target();
      return {
        connection: { databaseType: cloud ? "SAP HANA Cloud" : "SAP HANA", host, port, databaseName, user, encrypt },
      };
    }
    const [[database], overview, services] = await Promise.all([
      db.query(sql`SELECT HOST, START_TIME FROM SYS.M_DATABASE`),
      readTop(context, sql`SELECT "SECTION", NAME, STATUS, "VALUE" FROM SYS.M_SYSTEM_OVERVIEW`, MOST_ROWS),
      readTop(
        context,
        sql`SELECT HOST, PORT, SERVICE_NAME, ACTIVE_STATUS FROM SYS.M_SERVICES ORDER BY HOST, PORT`,
        MOST_ROWS,
      ),
    ]);
    const platform = cloud ? "HANA Cloud" : "on premise";
    return {
      systemId,
      databaseName,
      version,
      platform,
      usage,
      host: database?.HOST,
      started: database?.START_TIME,
      overview,
      services,
    };
  },
  nextSteps: () => [
    { why: "Rate the system's health.", command: "healthCheck" },
    { why: "See its hosts' hardware.", command: "hostInformation" },
  ],
});

export const hostInformation = defineCommand({
  name: "hostInformation",
  aliases: ["hi", "HostInformation", "hostInfo", "hostinfo"],
  category: "system-tools",
  summary: "Show each host's hardware and operating system properties, and its use of memory and swap.",
  tags: ["system", "hardware", "capacity"],
  useCases: ["Sizing questions", "Checking the operating system before an upgrade"],
  related: ["systemInfo", "memoryAnalysis", "disks", "ports"],
  intents: [
    "show host information",
    "how many CPU cores does the server have",
    "how much physical RAM is installed",
    "which operating system does HANA run on",
    "hardware details of the machine",
    "is the host swapping",
    "list the nodes of the scale-out system",
    "kernel version and CPU model",
    "what time zone is the server in",
    "host resource utilization like ST06",
    "how big is the box",
    "Hardware des Servers anzeigen",
    "wie viele Prozessoren hat der Host",
    "how many CPUs has the server",
    "which operating system and hardware",
    "how much memory is installed in the machine",
    "how many CPU cores and how much RAM does the server have",
    "what hardware is underneath",
    "how many nodes does the scale-out have",
    "is the machine swapping",
  ],
  effect: "read",
  input: () => z.object(param.paging()),
  examples: [
    {
      title: "Describe the hosts",
      args: {},
      expect: "Properties such as cpu_cores, and under hosts their memory.",
      tips: ["HANA Cloud shows fewer properties."],
    },
  ],
  async run(_, context) {
    const [properties, hosts] = await Promise.all([
      readPage(context, sql`SELECT HOST, "KEY", "VALUE" FROM SYS.M_HOST_INFORMATION ORDER BY HOST, "KEY"`),
      readTop(
        context,
        sql`SELECT HOST, ${megabytes("USED_PHYSICAL_MEMORY + FREE_PHYSICAL_MEMORY")} AS PHYSICAL_MB,
        ${megabytes("ALLOCATION_LIMIT")} AS LIMIT_MB, ${megabytes("INSTANCE_TOTAL_MEMORY_USED_SIZE")} AS USED_MB,
        ${percent("INSTANCE_TOTAL_MEMORY_USED_SIZE", "ALLOCATION_LIMIT")} AS USED_PERCENT,
        ${megabytes("INSTANCE_TOTAL_MEMORY_PEAK_USED_SIZE")} AS PEAK_MB, ${megabytes("USED_SWAP_SPACE")} AS SWAP_USED_MB
        FROM SYS.M_HOST_RESOURCE_UTILIZATION ORDER BY HOST`,
        MOST_ROWS,
      ),
    ]);
    return { ...properties, hosts };
  },
  nextSteps: () => [
    { why: "See what uses the memory.", command: "memoryAnalysis" },
    { why: "See the disks.", command: "disks" },
  ],
});

export const ports = defineListing({
  name: "ports",
  category: "system-tools",
  summary: "List the services with their internal and SQL ports.",
  tags: ["system", "network", "services"],
  useCases: ["Writing a firewall rule", "Finding a tenant's SQL port"],
  related: ["systemInfo", "status"],
  intents: [
    "which ports does HANA listen on",
    "what is the SQL port",
    "port of the indexserver",
    "which ports must the firewall open",
    "list the services and their ports",
    "which port do I put in the JDBC URL",
    "is the nameserver running",
    "find the tenant's port number",
    "is the script server started",
    "process ids of the HANA services",
    "auf welchem Port läuft die Datenbank",
    "Dienste und Ports anzeigen",
    "which SQL port do I connect to",
    "which ports must the firewall allow",
    "which SQL port does the tenant listen on",
    "what do I have to open in the firewall",
    "port number for the JDBC URL",
    "on which port is the indexserver",
  ],
  columns: "HOST, SERVICE_NAME, PORT, SQL_PORT, ACTIVE_STATUS, COORDINATOR_TYPE, PROCESS_ID",
  from: "SYS.M_SERVICES",
  orderBy: "HOST, PORT",
  filters: {},
  examples: [
    {
      title: "Find the SQL port",
      args: {},
      expect: "Each service; the indexserver has a SQL_PORT.",
      tips: ["HANA Cloud is reached on port 443, whatever stands here."],
    },
  ],
  nextSteps: (result) => [
    recordsOf(result).some((service) => service.ACTIVE_STATUS !== "YES") && {
      why: "A service is not active. See whether it crashed.",
      command: "crashDumps",
    },
  ],
});

export const features = defineListing({
  name: "features",
  aliases: ["fe", "Features"],
  category: "system-tools",
  summary: "List the features that this HANA supports, with their versions.",
  tags: ["system", "features"],
  useCases: ["Checking that a feature exists before using it", "Comparing two systems"],
  related: ["featureUsage", "systemInfo"],
  intents: [
    "which features does this HANA support",
    "list the database's capabilities",
    "is this feature available here",
    "show feature versions",
    "what can this release do",
    "does the server support a given capability",
    "installed components and their features",
    "show M_FEATURES",
    "supported functionality of this revision",
    "compare available features between systems",
    "welche Funktionen unterstützt die Datenbank",
    "verfügbare Features auflisten",
    "what is this HANA capable of",
    "does this database support the document store",
    "is the graph engine available on this edition",
    "list M_FEATURES",
    "welche Features werden unterstützt",
  ],
  columns: "COMPONENT_NAME, FEATURE_NAME, FEATURE_VERSION",
  from: "SYS.M_FEATURES",
  orderBy: "COMPONENT_NAME, FEATURE_NAME",
  filters: { feature: byName("FEATURE_NAME", "Feature") },
  examples: [
    { title: "Look for a feature", args: { feature: "*SQL*" }, expect: "The features with SQL in their name." },
  ],
  nextSteps: () => [{ why: "See which features are in use.", command: "featureUsage" }],
});

export const featureUsage = defineListing({
  name: "featureUsage",
  aliases: ["fu", "FeaturesUsage"],
  category: "system-tools",
  summary: "List how often each feature is used, by whom last, and whether it is deprecated.",
  tags: ["system", "features", "upgrade"],
  useCases: ["Preparing an upgrade or a move to HANA Cloud", "Finding who uses a deprecated feature"],
  related: ["features", "systemInfo"],
  intents: [
    "which features are actually used",
    "do we use deprecated features",
    "feature usage statistics",
    "what will break when we upgrade",
    "who last used this feature",
    "how often is each feature called",
    "obsolete functionality still in use",
    "readiness check before moving to HANA Cloud",
    "show M_FEATURE_USAGE",
    "which features has nobody ever used",
    "werden veraltete Funktionen genutzt",
    "Nutzung der Features anzeigen",
    "are we using deprecated features",
    "are we still using anything deprecated",
    "which HANA features are really in use here",
    "what would stop working after the move to HANA Cloud",
    "call counts per feature",
    "welche veralteten Funktionen nutzen wir noch",
  ],
  columns:
    "COMPONENT_NAME, FEATURE_NAME, IS_DEPRECATED, OBJECT_COUNT, CALL_COUNT, LAST_TIMESTAMP, LAST_USER_NAME, LAST_APPLICATION_NAME",
  from: "SYS.M_FEATURE_USAGE",
  orderBy: "CALL_COUNT DESC, COMPONENT_NAME, FEATURE_NAME",
  filters: {
    deprecated: filter(
      () => param.flag("Only deprecated features that are in use"),
      (only) => only && sql`IS_DEPRECATED = 'TRUE' AND (CALL_COUNT > 0 OR OBJECT_COUNT > 0)`,
    ),
  },
  examples: [
    {
      title: "Before an upgrade",
      args: { deprecated: true },
      expect: "The deprecated features that are still used.",
      tips: ["LAST_USER_NAME and LAST_APPLICATION_NAME say whom to ask."],
    },
  ],
  nextSteps: (_, { deprecated }) => [
    !deprecated && {
      why: "See only what is deprecated and still in use.",
      args: { deprecated: true, cursor: undefined },
    },
  ],
});
