import { defineCommand, param, tableOf } from "@hana-mcp/command";
import * as z from "zod";
import { withHiddenRowsNoted } from "../shared/incomplete.ts";
import { labelOf } from "../shared/label.ts";
import { type Authority, authorityOf, byGrantee, type Chain, chainText, type Grant, scopeOf } from "./grants.ts";
import { askedPrincipal, principalParameters, sqlNameOf } from "./principals.ts";

export interface Branch {
  name: string;
  privileges: string[];
  morePrivileges?: number;
  roles: Branch[];
}

const PRIVILEGES_PER_BRANCH = 25;

function textOf(grant: Grant): string {
  const scope = scopeOf(grant);
  return `${grant.privilege}${scope ? ` on ${grant.objectType.toLowerCase()} ${scope}` : ""}${grant.grantable ? " (grantable)" : ""}`;
}

/** Each role stands once, at the end of its shortest chain. */
function treeOf(chains: readonly Chain[], held: Authority["held"]): Branch {
  const grants = byGrantee(held);
  const branches = new Map<string, Branch>();
  for (const chain of chains) {
    const key = sqlNameOf(chain.at(-1)!);
    const own = grants.get(key) ?? [];
    const branch = {
      name: labelOf(chain.at(-1)!),
      privileges: own.slice(0, PRIVILEGES_PER_BRANCH).map(textOf),
      morePrivileges: own.length > PRIVILEGES_PER_BRANCH ? own.length - PRIVILEGES_PER_BRANCH : undefined,
      roles: [],
    };
    branches.set(key, branch);
    if (chain.length > 1) branches.get(sqlNameOf(chain.at(-2)!))!.roles.push(branch);
  }
  return branches.values().next().value!;
}

function linesOf({ name, privileges, morePrivileges, roles }: Branch): string[] {
  const own = [...privileges, ...(morePrivileges ? [`and ${morePrivileges} more`] : [])].map((text) => `- ${text}`);
  return [name, ...[...own, ...roles.flatMap(linesOf)].map((line) => `  ${line}`)];
}

export const grantChains = defineCommand({
  name: "grantChains",
  aliases: ["grants", "grantchain"],
  category: "analysis-tools",
  summary: "Show through which chain of roles a user or role gets each privilege.",
  notes: [
    "A role that is reached in several ways is shown once, with its shortest chain.",
    "What an owner may do with their own objects is no grant, and PUBLIC's grants in SAP's own schemas are left out.",
  ],
  tags: ["roles", "privileges", "authorization"],
  useCases: ["Find the role that gives someone a privilege", "See what granting a role would bring with it"],
  intents: [
    "show the grant chain of a user",
    "where does this user get that privilege from",
    "why can he read this table",
    "which role gives access to the schema",
    "show the role hierarchy",
    "expand nested roles",
    "what is inside this role",
    "who has this role",
    "I revoked it but she still has access",
    "trace inherited permissions",
    "composite role tree",
    "über welche Rolle hat der Benutzer diese Berechtigung",
    "Rollenhierarchie anzeigen",
    "through which roles does ANNA get this privilege",
    "show the tree of roles inside a role",
    "how did MEYER end up with this privilege",
    "through which role can she read that table",
    "show the tree of nested roles",
    "why is this user able to delete here",
    "which roles are inside this role",
    "trace the path from a user to a privilege",
    "über welche Rolle kommt das Recht",
  ],
  related: ["privilegeAnalysis", "inspectUser", "roles"],
  effect: "read",
  input: () =>
    z.object({
      ...principalParameters(),
      depth: z.int().min(1).max(100).default(5).describe("Levels of roles to show"),
      format: z
        .enum(["tree", "table", "json"])
        .default("tree")
        .describe("Indented lines, a row per privilege, or nested objects"),
      limit: param.paging().limit,
    }),
  presets: [
    {
      name: "complete",
      description: "Every privilege at any depth",
      parameters: { format: "table", depth: 100, limit: 10_000 },
    },
  ],
  examples: [
    {
      title: "Where a user's access comes from",
      args: { user: "ANALYST" },
      expect: "SELECT on SALES, under the role REPORTING.",
    },
    {
      title: "A role's content and holders",
      args: { role: "REPORTING", format: "table" },
      expect: "A row per privilege with its chain, and ANALYST in grantedTo.",
      tips: ["The tree shows 25 privileges per role; the table has them all."],
    },
  ],
  async run({ depth, format, ...asked }, { db }) {
    const principal = await askedPrincipal(db, asked);
    const { chains, roleGrants, held, cut } = await authorityOf(db, principal);
    const isShown = (chain: Chain): boolean => chain.length <= depth + 1;
    const shown = [...chains.values()].filter(isShown);
    const tree = treeOf(shown, held);
    const rows = held
      .filter(({ chain }) => isShown(chain))
      .map((grant) => ({ ...grant, through: chainText(grant.chain) }));
    const holders = roleGrants
      .filter(({ role }) => sqlNameOf(role) === sqlNameOf(principal))
      .map(({ grantee }) => grantee);
    return withHiddenRowsNoted(db, {
      name: labelOf(principal),
      type: principal.type,
      roleCount: chains.size - 1,
      privilegeCount: held.length,
      rolesBelowDepth: chains.size - shown.length || undefined,
      tree: format === "table" ? undefined : format === "json" ? tree : linesOf(tree),
      privileges:
        format === "table"
          ? tableOf(rows, ["privilege", "objectType", "schema", "object", "grantable", "grantor", "through"])
          : undefined,
      grantedTo: principal.type === "ROLE" ? tableOf(holders, ["type", "schema", "name"]) : undefined,
      cut,
    });
  },
  nextSteps: ({ rolesBelowDepth }, { user, role, schema }) => [
    rolesBelowDepth !== undefined && {
      why: `Show the ${rolesBelowDepth} roles that lie deeper.`,
      args: { depth: 100 },
    },
    { why: "See which of these are too broad.", command: "privilegeAnalysis", args: { user, role, schema } },
  ],
});
