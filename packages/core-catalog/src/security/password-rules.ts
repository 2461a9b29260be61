import { type Database, sql } from "@hana-mcp/command";

export interface Policy {
  /** `DATABASE`, or the user group whose policy replaces it. */
  name: string;
  group: boolean;
  settings: Record<string, string>;
}

interface Rule {
  meaning: string;
  /** HANA's default. A value is weak if it asks for less. */
  standard: string;
  isWeak?(value: string): boolean;
}

const atLeast = (standard: number, meaning: string): Rule => ({
  meaning,
  standard: String(standard),
  isWeak: (value) => Number(value) < standard,
});
const atMost = (standard: number, meaning: string): Rule => ({
  meaning,
  standard: String(standard),
  isWeak: (value) => Number(value) > standard,
});

export const RULES: Record<string, Rule> = {
  minimal_password_length: atLeast(8, "Fewest characters"),
  password_layout: {
    meaning: "Kinds of character required, each by an example",
    standard: "A1a",
    isWeak: (value) => [/[A-Z]/, /[a-z]/, /\d/, /[^A-Za-z\d]/].filter((kind) => kind.test(value)).length < 3,
  },
  force_first_password_change: {
    meaning: "An initial password has to be changed",
    standard: "true",
    isWeak: (value) => value.toLowerCase() !== "true",
  },
  last_used_passwords: atLeast(5, "Earlier passwords that cannot be used again"),
  maximum_invalid_connect_attempts: atMost(6, "Failed logons before the user is locked"),
  password_lock_time: {
    meaning: "Minutes that the lock lasts; -1 until it is lifted",
    standard: "1440",
    isWeak: (value) => Number(value) === 0,
  },
  maximum_password_lifetime: atMost(182, "Days that a password stays valid"),
  maximum_unused_initial_password_lifetime: atMost(7, "Days that an unused initial password stays valid"),
  maximum_unused_productive_password_lifetime: atMost(365, "Days that an unused password stays valid"),
  minimum_password_lifetime: { meaning: "Days before a password may be changed again", standard: "1" },
  password_expire_warning_time: { meaning: "Days of warning before a password expires", standard: "14" },
};

export async function readPolicies(db: Database): Promise<Policy[]> {
  const { rows } = await db.table(sql`
    SELECT NULL AS USERGROUP_NAME, PROPERTY, "VALUE" FROM SYS.M_PASSWORD_POLICY
    UNION ALL
    SELECT USERGROUP_NAME, PARAMETER_NAME, PARAMETER_VALUE FROM SYS.USERGROUP_PARAMETERS
    WHERE PARAMETER_SET_NAME = 'password policy' AND IS_PARAMETER_SET_ENABLED = 'TRUE'
    ORDER BY 1, 2`);
  const policies = new Map<unknown, Policy>();
  for (const [group, property, value] of rows) {
    if (!policies.has(group))
      policies.set(group, { name: String(group ?? "DATABASE"), group: group !== null, settings: {} });
    policies.get(group)!.settings[String(property)] = String(value ?? "");
  }
  return [...policies.values()];
}

export function settingsOf(policies: readonly Policy[]) {
  return policies.flatMap(({ name, settings }) =>
    Object.entries(settings).map(([setting, value]) => {
      const rule = RULES[setting];
      return {
        policy: name,
        setting,
        value,
        weak: rule?.isWeak?.(value) ?? false,
        default: rule?.standard,
        meaning: rule?.meaning,
      };
    }),
  );
}
