import { quoteName } from "@hana-mcp/command";
import { chainText, type Held, isSystemPrivilege, scopeOf } from "./grants.ts";
import { sqlNameOf } from "./principals.ts";

export interface Risk {
  severity: "critical" | "warning";
  privilege: string;
  reason: string;
  through: string;
  /** The statement that cuts the chain at its last link, which others may hold too. */
  revoke?: string;
}

const CRITICAL: Record<string, string> = {
  "DATA ADMIN": "Runs any DDL on every object and reads the whole catalog.",
  DEVELOPMENT: "Unlocks internal ALTER SYSTEM commands, and is for no production user.",
};

const POWERFUL: Record<string, string> = {
  "USER ADMIN": "Creates users and resets anyone's password.",
  "ROLE ADMIN": "Grants any catalog role.",
  "INIFILE ADMIN": "Changes system settings.",
  "AUDIT ADMIN": "Switches audit policies off.",
  "AUDIT OPERATOR": "Deletes audit entries.",
  "TRUST ADMIN": "Decides which identity providers are trusted.",
  "CREDENTIAL ADMIN": "Changes the stored credentials of remote sources.",
  "ENCRYPTION ROOT KEY ADMIN": "Switches encryption off and changes its keys.",
  "DATABASE ADMIN": "Stops and drops tenant databases.",
  "BACKUP ADMIN": "Copies the whole database and deletes backups.",
  EXPORT: "Writes the tables that it can read to files.",
  IMPORT: "Loads files into the database.",
};

/** Duties that are meant for two people. */
const PAIRS: readonly [string, string, string][] = [
  ["USER ADMIN", "ROLE ADMIN", "Together they create a user and give it any role."],
  ["AUDIT ADMIN", "AUDIT OPERATOR", "Together they stop the audit and erase its trail."],
  ["CREATE SCENARIO", "SCENARIO ADMIN", "Together they create and control calculation scenarios."],
  ["CREATE STRUCTURED PRIVILEGE", "STRUCTUREDPRIVILEGE ADMIN", "Together they define and control row-level access."],
];

const SCHEMA_WIDE = ["DROP", "ALTER", "CREATE ANY", "DEBUG", "UNMASKED"];

export const RISKY_PRIVILEGES: readonly string[] = [
  ...new Set([...Object.keys({ ...CRITICAL, ...POWERFUL }), ...PAIRS.flatMap(([first, second]) => [first, second])]),
];

function riskOf(grant: Held, severity: Risk["severity"], reason: string): Risk {
  const { privilege, grantee, chain } = grant;
  const on = isSystemPrivilege(grant) ? "" : ` ON SCHEMA ${quoteName(grant.schema!)}`;
  return {
    severity,
    privilege: on ? `${privilege} on ${scopeOf(grant)}` : privilege,
    reason,
    through: chainText(chain),
    revoke: `REVOKE ${privilege}${on} FROM ${sqlNameOf(grantee)}`,
  };
}

/** What is too broad in the grants of one user or role, worst first. */
export function risksOf(held: readonly Held[]): Risk[] {
  const system = held.filter(isSystemPrivilege);
  const rated = (reasons: Record<string, string>, severity: Risk["severity"]): Risk[] =>
    system.flatMap((grant) => (reasons[grant.privilege] ? riskOf(grant, severity, reasons[grant.privilege]!) : []));
  const pairs = PAIRS.flatMap(([first, second, reason]) => {
    const [one, other] = [first, second].map((name) => system.find(({ privilege }) => privilege === name));
    return one && other ? { ...riskOf(other, "critical", reason), privilege: `${first} + ${second}` } : [];
  });
  const schemaWide = held
    .filter(
      ({ objectType, privilege, schema, chain }) =>
        objectType === "SCHEMA" && SCHEMA_WIDE.includes(privilege) && schema !== chain[0]!.name,
    )
    .map((grant) => riskOf(grant, "warning", "It covers every object of the schema, future ones too."));
  return [...rated(CRITICAL, "critical"), ...pairs, ...rated(POWERFUL, "warning"), ...schemaWide];
}
