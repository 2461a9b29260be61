import { type Cell, defineCommand, maskPasswords, nameMatches, param, sql } from "@hana-mcp/command";
import * as z from "zod";
import { defineListing } from "../shared/listing.ts";
import { readPage } from "./reading.ts";

const SECRET_KEY =
  /passw|passphrase|pwd|secret|token|credential|(^|_)(pin|pass)$|(private|access|api|account|encryption|shared)_?key/i;
/** Rules about passwords and tokens, which are no secrets. */
const RULE_KEY = /(length|layout|lifetime|_time|timeout|attempts|_change|used_passwords|_for_system_user|_enabled)$/i;
const SECRET_IN_VALUE =
  /((?:passw(?:or)?d|pwd|secret|token|key|sig)"?\s*[=:]\s*)("[^"]*"|'[^']*'|\{[^}]*\}|[^;&\s]+)/gi;
const URL_PASSWORD = /(:\/\/[^/:\s]*:)\S+(?=@)/g;

function withoutSecrets(key: string, value: Cell): Cell {
  if (typeof value !== "string" || value === "") return value;
  if (SECRET_KEY.test(key) && !RULE_KEY.test(key)) return "***";
  return maskPasswords(value.replace(SECRET_IN_VALUE, "$1***").replace(URL_PASSWORD, "$1***"));
}

export const iniFiles = defineListing({
  name: "iniFiles",
  aliases: ["if", "inifiles", "ini"],
  category: "system-tools",
  summary: "List the configuration files, and the layers on which each has values.",
  tags: ["configuration", "system"],
  useCases: ["Seeing which files have been changed", "Finding a file's name for iniContents"],
  related: ["iniContents", "systemInfo"],
  intents: [
    "list the ini files",
    "which configuration files exist",
    "names of the HANA config files",
    "which ini files have custom layers",
    "is there a host-specific configuration file",
    "show M_INIFILES",
    "overview of the configuration files",
    "which files hold the system's settings",
    "configuration layers per file",
    "does this system have an xsengine.ini",
    "Konfigurationsdateien auflisten",
    "welche ini-Dateien gibt es",
    "an overview of the .ini files",
    "names of the configuration files",
    "which config files have been customised on the system layer",
  ],
  // The layers' columns differ between releases.
  columns: "*",
  from: "SYS.M_INIFILES",
  orderBy: "FILE_NAME",
  filters: {},
  examples: [{ title: "List the files", args: {}, expect: "global.ini and indexserver.ini, with their layers." }],
  nextSteps: () => [
    { why: "See the values that differ from the defaults.", command: "iniContents", args: { changed: true } },
  ],
});

export const iniContents = defineCommand({
  name: "iniContents",
  aliases: ["if", "inifiles", "ini"],
  category: "system-tools",
  summary: "List configuration parameters by file, section and key, with the value on each layer.",
  notes: [
    "Of a key's rows the last is in force: HOST beats DATABASE, SYSTEM and DEFAULT. Passwords, tokens and keys are shown as ***.",
  ],
  tags: ["configuration", "system", "parameters"],
  useCases: ["Looking up a setting", "Seeing what differs from the defaults"],
  related: ["iniFiles", "workloadManagement"],
  intents: [
    "show configuration parameters",
    "what is the value of a setting in global.ini",
    "what is statement_memory_limit set to",
    "which parameters differ from the default",
    "contents of indexserver.ini",
    "look up the lock wait timeout",
    "is the log mode normal or overwrite",
    "check the global allocation limit parameter",
    "show the settings of one section",
    "verify the parameters from an SAP note",
    "database parameters like RZ11",
    "Konfigurationsparameter anzeigen",
    "welchen Wert hat der Parameter",
    "what is the value of max_concurrency",
    "show a parameter from global.ini",
    "is auto_log_backup switched on",
    "what is the setting configured to",
    "current value of a parameter in global.ini",
    "which settings differ from the default",
    "is the expensive statement trace switched on",
    "look up the configured timeout",
    "the memorymanager section of indexserver.ini",
    "which log mode is configured",
  ],
  effect: "read",
  input: () =>
    z.object({
      file: param.pattern("File"),
      section: param.pattern("Section"),
      key: param.pattern("Parameter"),
      changed: param.flag("Only values set above the default layer"),
      ...param.paging(),
    }),
  examples: [
    {
      title: "One section",
      args: { file: "global.ini", section: "expensive_statement" },
      expect: "Its keys, with a row for each layer that sets one.",
    },
    {
      title: "Find a parameter",
      args: { key: "*memory_limit*" },
      expect: "statement_memory_limit, with its file and section.",
      tips: ["changed: true shows only what someone has set."],
    },
  ],
  presets: [
    {
      name: "non-default",
      description: "To review or compare what has been changed on a system.",
      parameters: { changed: true },
    },
  ],
  async run({ file, section, key, changed }, context) {
    const where = sql.where(
      nameMatches(sql`FILE_NAME`, file),
      nameMatches(sql`"SECTION"`, section),
      nameMatches(sql`"KEY"`, key),
      changed && sql`LAYER_NAME <> 'DEFAULT'`,
    );
    const settings = await readPage(
      context,
      sql`SELECT FILE_NAME, "SECTION", "KEY", "VALUE", LAYER_NAME, HOST FROM SYS.M_INIFILE_CONTENTS ${where}
      ORDER BY FILE_NAME, "SECTION", "KEY", MAP(LAYER_NAME, 'DEFAULT', 0, 'SYSTEM', 1, 'DATABASE', 2, 3), HOST`,
    );
    return { ...settings, rows: settings.rows.map((row) => row.with(3, withoutSecrets(String(row[2]), row[3]!))) };
  },
  nextSteps: ({ rows }) => [rows.length === 0 && { why: "See which files there are.", command: "iniFiles" }],
});
