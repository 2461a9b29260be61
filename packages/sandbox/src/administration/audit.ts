import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import { ddl, type Statements } from "../statements/plan.ts";
import type { Row } from "../system-views/define.ts";
import { administrationOf } from "./state.ts";

const ACTIONS = (
  "CONNECT,GRANT ANY,GRANT PRIVILEGE,GRANT ROLE,REVOKE ANY,REVOKE PRIVILEGE,REVOKE ROLE,CREATE USER,ALTER USER," +
  "DROP USER,CREATE ROLE,DROP ROLE,DROP TABLE,SYSTEM CONFIGURATION CHANGE"
).split(",");

/** Policies are kept and shown. The entries are the scenario's: no statement adds one. */
export const AUDIT_STATEMENTS: Statements = {
  "CREATE AUDIT POLICY"(compiler) {
    const { tokens } = compiler;
    const { auditPolicies } = administrationOf(compiler.session);
    compiler.require("AUDIT ADMIN");
    const name = tokens.name();
    tokens.expect("AUDITING");
    const status = `${tokens.expect("SUCCESSFUL", "UNSUCCESSFUL", "ALL")} EVENTS`;
    const actions = tokens.commas(() => tokens.expect(...ACTIONS));
    tokens.expect("LEVEL");
    const level = tokens.expect("EMERGENCY", "ALERT", "CRITICAL", "WARNING", "INFO");
    if (auditPolicies.has(name)) throw new SqlError(3843, `audit policy with current name already exists: ${name}`);
    return ddl(compiler, () => auditPolicies.set(name, { status, level, actions, active: false }));
  },
  "ALTER AUDIT POLICY"(compiler) {
    compiler.require("AUDIT ADMIN");
    const name = compiler.tokens.name();
    const policy = administrationOf(compiler.session).auditPolicies.get(name);
    if (!policy) throw new SqlError(3847, `invalid policy name: ${name}`);
    const active = compiler.tokens.expect("ENABLE", "DISABLE") === "ENABLE";
    return ddl(compiler, () => Object.assign(policy, { active }));
  },
};

const holdsOneOf = ({ database, user }: Session, ...privileges: string[]): boolean =>
  privileges.some((privilege) => database.catalog.security.may(user, privilege));

export const AUDIT_ROWS = {
  AUDIT_LOG: (session: Session): Row[] =>
    holdsOneOf(session, "AUDIT READ", "AUDIT ADMIN", "AUDIT OPERATOR") ? administrationOf(session).auditEntries : [],
  AUDIT_POLICIES: (session: Session): Row[] =>
    (holdsOneOf(session, "CATALOG READ", "AUDIT ADMIN") ? [...administrationOf(session).auditPolicies] : []).flatMap(
      ([name, { status, level, actions, active }]) =>
        actions.map((action) => ({
          AUDIT_POLICY_NAME: name,
          EVENT_STATUS: status,
          EVENT_LEVEL: level,
          EVENT_ACTION: action,
          IS_AUDIT_POLICY_ACTIVE: active,
          IS_VALID: true,
          TRAIL_TYPE: "TABLE",
        })),
    ),
};
