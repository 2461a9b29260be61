import {
  type Database,
  defineCommand,
  param,
  parameterError,
  pickByName,
  sql,
  type Table,
  tableOf,
} from "@hana-mcp/command";
import * as z from "zod";
import { withHiddenRowsNoted } from "../shared/incomplete.ts";
import { type Policy, readPolicies, settingsOf } from "./password-rules.ts";

function passwordStates(db: Database, only: Policy | undefined): Promise<Table> {
  const underPolicy = only && (only.group ? sql`G.USERGROUP_NAME = ${only.name}` : sql`G.USERGROUP_NAME IS NULL`);
  return db.page(sql`
    SELECT U.USER_NAME, COALESCE(G.USERGROUP_NAME, 'DATABASE') AS POLICY_NAME, U.LAST_PASSWORD_CHANGE_TIME,
      CASE WHEN U.IS_PASSWORD_LIFETIME_CHECK_ENABLED = 'TRUE'
        THEN ADD_DAYS(U.LAST_PASSWORD_CHANGE_TIME, TO_INTEGER(COALESCE(G.PARAMETER_VALUE, P."VALUE"))) END AS EXPIRES,
      U.IS_PASSWORD_LIFETIME_CHECK_ENABLED, U.PASSWORD_CHANGE_NEEDED, U.INVALID_CONNECT_ATTEMPTS, U.USER_DEACTIVATED
    FROM SYS.USERS U
    LEFT JOIN SYS.M_PASSWORD_POLICY P ON P.PROPERTY = 'maximum_password_lifetime'
    LEFT JOIN SYS.USERGROUP_PARAMETERS G ON G.USERGROUP_NAME = U.USERGROUP_NAME AND G.PARAMETER_SET_NAME = 'password policy'
      AND G.IS_PARAMETER_SET_ENABLED = 'TRUE' AND G.PARAMETER_NAME = 'maximum_password_lifetime'
    ${sql.where(sql`U.IS_PASSWORD_ENABLED = 'TRUE'`, underPolicy)}
    ORDER BY EXPIRES NULLS LAST, U.USER_NAME`);
}

export const pwdPolicy = defineCommand({
  name: "pwdPolicy",
  aliases: ["pwdpolicy", "passpolicies"],
  category: "security",
  summary: "Show the password rules of the database and its user groups, and when each user's password expires.",
  notes: ["A setting is weak if it asks for less than HANA's default."],
  tags: ["passwords", "policy", "users"],
  useCases: ["Learn why a password is rejected", "Find passwords that expire soon or never"],
  intents: [
    "show the password policy",
    "what are the password rules",
    "minimum password length",
    "why is my new password rejected",
    "invalid password layout",
    "whose password expires soon",
    "which passwords never expire",
    "after how many failed logons is a user locked",
    "password complexity of a user group",
    "how long is a password valid",
    "database equivalent of login/min_password_lng",
    "Kennwortrichtlinie anzeigen",
    "wann läuft das Passwort ab",
    "after how many failed attempts is a user locked",
    "how long must a password be",
    "after how many wrong attempts is an account locked",
    "whose password runs out soon",
    "how often do passwords have to be changed",
    "my new password is rejected as too simple",
  ],
  related: ["securityScan", "users", "inspectUser"],
  effect: "read",
  input: () =>
    z.object({
      policy: param.name("Only this policy: DATABASE, or a user group that has its own").optional(),
      list: param.flag("Only name the policies, without their settings"),
      users: param.flag("Add each user's password state, soonest to expire first"),
      details: param.flag("Add each setting's meaning and default"),
      limit: param.paging().limit,
    }),
  presets: [{ name: "expiry", description: "Whose password runs out next", parameters: { list: true, users: true } }],
  examples: [
    { title: "The rules", args: { details: true }, expect: "Each setting with its value, default and meaning." },
    {
      title: "Expiry dates",
      args: { list: true, users: true },
      expect: "Each user with EXPIRES.",
      tips: ["EXPIRES is null for a user whose password lifetime is disabled."],
    },
  ],
  async run({ policy, list, users, details }, { db }) {
    const [all, everyone] = await Promise.all([
      readPolicies(db),
      users && policy === undefined ? passwordStates(db, undefined) : undefined,
    ]);
    const only = policy === undefined ? undefined : pickByName(policy, all, ({ name }) => name);
    if (policy !== undefined && !only)
      throw parameterError(
        `No password policy ${policy} is visible. There are: ${all.map(({ name }) => name).join(", ")}.`,
        {
          causes: ["A user group without a policy of its own follows DATABASE."],
        },
      );
    const policies = only ? [only] : all;
    const settings = settingsOf(policies);
    const explained = details ? (["default", "meaning"] as const) : [];
    return withHiddenRowsNoted(db, {
      policies: policies.map(({ name }) => name),
      weakSettings: settings.filter(({ weak }) => weak).length,
      settings: list ? undefined : tableOf(settings, ["policy", "setting", "value", "weak", ...explained]),
      users: users && only ? await passwordStates(db, only) : everyone,
    });
  },
  nextSteps: ({ weakSettings, users }) => [
    weakSettings > 0 && { why: "Look for other weak settings.", command: "securityScan" },
    !users && { why: "See when each password expires.", args: { users: true, list: true } },
  ],
});
