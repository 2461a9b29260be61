import { defineCommand, param, tableOf } from "@hana-mcp/command";
import * as z from "zod";
import { hiddenRows, worstOf } from "../shared/checks.ts";
import { withHiddenRowsNoted } from "../shared/incomplete.ts";
import { labelOf } from "../shared/label.ts";
import { authorityOf, groupedBy, type Held, isSystemPrivilege } from "./grants.ts";
import { askedPrincipal, principalParameters } from "./principals.ts";
import { risksOf } from "./risks.ts";

const distinct = (texts: readonly string[]): string[] => [...new Set(texts)].sort();

function accessBySchema(held: readonly Held[]) {
  const schemas = groupedBy(
    held.filter(({ schema }) => schema),
    ({ schema }) => schema!,
  );
  const privilegesOf = (grants: Held[]): string | null =>
    distinct(grants.map(({ privilege }) => privilege)).join(", ") || null;
  const records = [...schemas].map(([schema, grants]) => {
    const single = grants.filter(({ object }) => object);
    return {
      schema,
      onWholeSchema: privilegesOf(grants.filter(({ object }) => !object)),
      onObjects: privilegesOf(single),
      objects: new Set(single.map(({ object }) => object)).size,
    };
  });
  return tableOf(records, ["schema", "onWholeSchema", "onObjects", "objects"]);
}

export const privilegeAnalysis = defineCommand({
  name: "privilegeAnalysis",
  aliases: ["privanalysis", "privanalyze"],
  category: "analysis-tools",
  summary: "Sum up what a user or role may do through all its roles, and flag the privileges that are too broad.",
  notes: ["A suggested REVOKE from a role affects everyone who holds that role, and has to be run by the grantor."],
  tags: ["privileges", "least-privilege", "audit"],
  useCases: ["Review an account for least privilege", "Find duties that one person should not combine"],
  intents: [
    "analyze the privileges of a user",
    "is this user over-privileged",
    "what is this account allowed to do",
    "effective privileges of a role",
    "least privilege review",
    "does the service account have too many rights",
    "segregation of duties conflicts",
    "which permissions should we take away",
    "does this user have admin rights",
    "which schemas can this user read or change",
    "critical authorization combinations, like SAP_ALL",
    "hat der Benutzer zu viele Berechtigungen",
    "Berechtigungsanalyse",
    "does SVC_APP have more rights than it needs",
    "which privileges could be revoked",
    "what is MEYER effectively allowed to do",
    "does this technical user have more rights than it needs",
    "everything that a role permits, inherited rights included",
    "can this user write to production tables",
    "access review for one account",
    "is the account overprivileged",
    "effektive Berechtigungen eines Benutzers",
  ],
  related: ["grantChains", "securityScan", "inspectUser"],
  effect: "read",
  input: () =>
    z.object({
      ...principalParameters(),
      suggest: param.flag("Give the REVOKE statement for each finding", true),
      limit: param.paging().limit,
    }),
  refused: Object.fromEntries(
    ["showUnused", "unused"].map((name) => [
      name,
      "HANA does not record which privileges are used. auditLog shows what an audited user did.",
    ]),
  ),
  examples: [
    {
      title: "Review a user",
      args: { user: "ANALYST" },
      expect:
        "SELECT on SALES. In the troubled scenario, also administrator privileges through REPORTING > SUPPORT > LEGACY_ADMIN.",
      tips: ["Nothing is revoked: runSql runs a suggested statement."],
    },
  ],
  async run({ suggest, ...asked }, { db }) {
    const [principal, hidden] = await Promise.all([askedPrincipal(db, asked), hiddenRows(db)]);
    const { chains, held, cut } = await authorityOf(db, principal);
    const risks = risksOf(held);
    return withHiddenRowsNoted(db, {
      name: labelOf(principal),
      type: principal.type,
      status: worstOf([...risks.map(({ severity }) => severity), hidden ? "unknown" : "healthy"]),
      findings: tableOf(risks, [
        "severity",
        "privilege",
        "reason",
        "through",
        ...(suggest ? (["revoke"] as const) : []),
      ]),
      roles: [...chains.values()].slice(1).map((chain) => labelOf(chain.at(-1)!)),
      systemPrivileges: distinct(held.filter(isSystemPrivilege).map(({ privilege }) => privilege)),
      schemas: accessBySchema(held),
      privilegeCount: held.length,
      grantableCount: held.filter(({ grantable }) => grantable).length,
      cut,
    });
  },
  nextSteps: ({ findings, type, name }, { user, role, schema }) => [
    !user &&
      !role && {
        why: `This is the connection's own user, ${name}. Find the users who hold too much.`,
        command: "securityScan",
        args: { category: "privileges" },
      },
    { why: "See the chain behind each privilege.", command: "grantChains", args: { user, role, schema } },
    findings.rows.length > 0 &&
      type === "USER" && { why: "See what the user did.", command: "auditLog", args: { user: name } },
    findings.rows.length > 0 && {
      why: "Find who else holds such privileges.",
      command: "securityScan",
      args: { category: "privileges" },
    },
  ],
});
