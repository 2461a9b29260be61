import { sql } from "@hana-mcp/command";
import * as z from "zod";
import { defineListing, filter } from "../shared/listing.ts";
import { THRESHOLDS } from "../thresholds.ts";
import { ALERT_COLUMNS } from "./queries.ts";

const { warning, critical } = THRESHOLDS.alertRating;
const SEVERITY = `CASE WHEN ALERT_RATING >= ${critical} THEN 'CRITICAL' WHEN ALERT_RATING >= ${warning} THEN 'WARNING' ELSE 'INFO' END`;
const CLEARS_ITSELF = "HANA has no statement for that. An alert goes when its check next passes.";

export const alerts = defineListing({
  name: "alerts",
  aliases: ["alert"],
  category: "system-tools",
  summary: "List the current alerts of HANA's statistics service, highest first, with its advice.",
  notes: ["It needs SELECT on the schema _SYS_STATISTICS, which the role MONITORING has."],
  tags: ["alerts", "monitoring", "health"],
  useCases: ["A daily look at what HANA itself reports", "Following up an alert e-mail"],
  related: ["healthCheck", "diagnose"],
  intents: [
    "show current alerts",
    "are there any critical alerts",
    "what is HANA warning about",
    "open alerts in the cockpit",
    "I got an alert e-mail",
    "list high priority alerts",
    "what does the statistics server report",
    "any red lights in monitoring",
    "active alarms of the database",
    "database alerts like RZ20",
    "what should I do about this alert",
    "aktuelle Alarme anzeigen",
    "gibt es kritische Warnmeldungen",
    "are there any alerts",
    "what is the system warning about",
    "show high priority alerts from today",
    "has the database raised any warnings",
    "anything red in the monitoring",
    "we got an e-mail from the statistics server, what is it about",
    "only the critical ones among the open alerts",
    "which checks fired over the weekend",
    "what is HANA itself complaining about",
    "gibt es offene Alarme mit hoher Priorität",
  ],
  columns: `${SEVERITY} AS SEVERITY, ${ALERT_COLUMNS}`,
  from: "_SYS_STATISTICS.STATISTICS_CURRENT_ALERTS",
  orderBy: "ALERT_RATING DESC, ALERT_TIMESTAMP DESC, ALERT_ID, ALERT_DETAILS",
  filters: {
    severity: filter(
      () =>
        z
          .enum(["all", "CRITICAL", "WARNING", "INFO"])
          .default("all")
          .describe("CRITICAL is HANA's rating 4 or 5, WARNING 3, INFO 1 or 2"),
      (severity) => severity !== "all" && sql`${sql.raw(SEVERITY)} = ${severity}`,
    ),
  },
  refused: { acknowledge: CLEARS_ITSELF, ack: CLEARS_ITSELF, delete: CLEARS_ITSELF, del: CLEARS_ITSELF },
  examples: [
    { title: "All current alerts", args: {}, expect: "Each alert with its rating, details and advice." },
    {
      title: "Only the urgent ones",
      args: { severity: "CRITICAL" },
      expect: "Those rated 4 or 5.",
      tips: ["Each check runs on its own schedule, so an alert may outlast its cause."],
    },
  ],
  nextSteps: ({ rows }) => [rows.length > 0 && { why: "Find the causes behind them.", command: "diagnose" }],
});
