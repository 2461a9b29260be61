import { ddl, type Statements } from "../statements/plan.ts";
import { defineViews, type SystemView } from "../system-views/define.ts";
import { SETTING_COLUMNS } from "./columns/operations.ts";
import { perDatabase, privileged } from "./scenario.ts";

type Setting = Record<"FILE_NAME" | "LAYER_NAME" | "SECTION" | "KEY" | "VALUE", string>;

const SETTINGS = [
  ["global.ini", "DEFAULT", "auditing configuration", "global_auditing_state", "false"],
  ["global.ini", "DATABASE", "auditing configuration", "global_auditing_state", "true"],
  ["global.ini", "DEFAULT", "expensive_statement", "enable", "false"],
  ["global.ini", "DATABASE", "expensive_statement", "enable", "true"],
  ["global.ini", "DEFAULT", "expensive_statement", "threshold_duration", "1000000"],
  ["global.ini", "DEFAULT", "memorymanager", "statement_memory_limit", "0"],
  ["global.ini", "DEFAULT", "persistence", "log_mode", "normal"],
  ["global.ini", "DEFAULT", "persistence", "savepoint_interval_s", "300"],
  ["indexserver.ini", "DEFAULT", "mergedog", "active", "yes"],
  ["indexserver.ini", "DEFAULT", "password policy", "minimal_password_length", "8"],
  ["indexserver.ini", "DEFAULT", "session", "maximum_connections", "65536"],
  ["indexserver.ini", "DEFAULT", "transaction", "lock_wait_timeout", "1800000"],
] as const;

const settingsOf = perDatabase((): Setting[] =>
  SETTINGS.map(([FILE_NAME, LAYER_NAME, SECTION, KEY, VALUE]) => ({ FILE_NAME, LAYER_NAME, SECTION, KEY, VALUE })),
);

export const SETTING_VIEWS: SystemView[] = defineViews(SETTING_COLUMNS, {
  M_INIFILE_CONTENTS: privileged(settingsOf),
  M_INIFILES: privileged((database) =>
    [...new Set(settingsOf(database).map((setting) => setting.FILE_NAME))].map((FILE_NAME) => ({
      FILE_NAME,
      ...Object.fromEntries(
        ["DEFAULT", "SYSTEM", "DATABASE", "HOST"].map((layer) => [
          `${layer}_LAYER`,
          settingsOf(database).some((setting) => setting.FILE_NAME === FILE_NAME && setting.LAYER_NAME === layer),
        ]),
      ),
    })),
  ),
});

export const SETTING_STATEMENTS: Statements = {
  "ALTER SYSTEM ALTER CONFIGURATION"(compiler) {
    const { tokens } = compiler;
    const strings = (): string[] => tokens.parenthesizedList(() => tokens.take("string"));
    const [FILE_NAME = "", layer = ""] = strings();
    const sets = tokens.expect("SET", "UNSET") === "SET";
    const changes = tokens.commas((): Setting => {
      const [SECTION = "", KEY = ""] = strings();
      const VALUE = sets ? tokens.expect("=") && tokens.take("string") : "";
      return { FILE_NAME, LAYER_NAME: layer.toUpperCase(), SECTION, KEY, VALUE };
    });
    tokens.accept("WITH RECONFIGURE");
    return ddl(compiler, () => {
      compiler.require("INIFILE ADMIN");
      const settings = settingsOf(compiler.session.database);
      const placeOf = (setting: Setting): string => JSON.stringify({ ...setting, VALUE: "" });
      const kept = settings.filter((setting) => !changes.some((change) => placeOf(change) === placeOf(setting)));
      settings.splice(0, Infinity, ...kept, ...(sets ? changes : []));
    });
  },
};
