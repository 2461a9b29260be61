import { type Database, defineCommand, newName, param, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { findPrincipal } from "../security/principals.ts";
import { hiddenRows } from "../shared/checks.ts";
import { type Change, perform } from "./changes.ts";
import { DEFAULT_GROUP, findGroup, hdiCall, privilegesOf } from "./hdi.ts";
import { createUser, loginParameters, loginsFor, usergroupFor } from "./new-user.ts";

/** An HDI administrator need not be able to see other users. Then HDI itself checks the name. */
async function existingUser(db: Database, typed: string): Promise<string> {
  return (await hiddenRows(db)) ? newName(typed) : (await findPrincipal(db, "user", typed)).name;
}

function makeAdministrator(user: string, group: string, set: "DI_ADMIN" | "CONTAINER_GROUP_ADMIN"): Change {
  const does = `make ${user} an administrator of ${set === "DI_ADMIN" ? "HDI" : `the container group ${group}`}`;
  return hdiCall(does, DEFAULT_GROUP, "GRANT_CONTAINER_GROUP_API_PRIVILEGES", group, privilegesOf(set, user));
}

export const adminHDI = defineCommand({
  name: "adminHDI",
  aliases: ["adHDI", "adhdi"],
  category: "hdi-management",
  summary: "Make a new or existing user an HDI administrator, who manages container groups.",
  notes: [
    "It grants HDI's own privileges and no others. To create a container's users, the user also has to be allowed to manage users.",
  ],
  tags: ["hdi", "users", "setup"],
  useCases: [
    "Create the first HDI administrator, so that DBADMIN can be deactivated",
    "Let a colleague manage container groups",
  ],
  intents: [
    "create an HDI administrator",
    "give a user HDI admin rights",
    "set up the first HDI admin",
    "I am not allowed to create container groups",
    "grant the _SYS_DI API privileges",
    "T_DEFAULT_DI_ADMIN_PRIVILEGES",
    "stop using DBADMIN for HDI",
    "make my colleague admin of the deployment infrastructure",
    "a user who can see all containers",
    "HDI_ADMIN user",
    "HDI-Administrator anlegen",
    "Benutzer zum HDI-Admin machen",
    "promote MEYER to HDI admin",
    "we need somebody with full rights over all container groups",
    "give a colleague the _SYS_DI administrator privileges",
    "jemanden zum HDI-Administrator ernennen",
  ],
  related: ["adminHDIGroup", "createGroup", "activateHDI"],
  effect: "admin",
  input: () =>
    z.object({
      user: param.name("User"),
      create: param.flag("Create the user; false for one that exists", true),
      ...loginParameters(),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "A new administrator",
      args: { user: "HDI_ADMIN" },
      expect: "The steps done, and the file that holds the generated password.",
      tips: ["Leave password out, so that it never passes through the conversation."],
    },
    {
      title: "An existing user",
      args: { user: "READER", create: false, dryRun: true },
      expect: "The four statements of the grant.",
    },
  ],
  async run(args, context) {
    const { db } = context;
    if (!args.create && (args.password ?? args.usergroup ?? args.output) !== undefined)
      throw parameterError("password, usergroup and output are for a new user, and create is false.");
    const user = args.create ? newName(args.user) : await existingUser(db, args.user);
    const { logins, credentials } = args.create ? await loginsFor(db, user, [user], args) : { logins: [] };
    const usergroup = args.create ? await usergroupFor(db, args.usergroup) : undefined;
    const changes = [
      ...logins.map((login) => createUser(login, { usergroup })),
      makeAdministrator(user, DEFAULT_GROUP, "DI_ADMIN"),
    ];
    return { user, ...(await perform(context, args.dryRun, { changes, credentials })) };
  },
  nextSteps: ({ dryRun, user }) => [
    dryRun
      ? { why: "Do it.", args: { dryRun: false } }
      : { why: "See the account.", command: "inspectUser", args: { user } },
  ],
});

export const adminHDIGroup = defineCommand({
  name: "adminHDIGroup",
  aliases: ["adHDIG", "adhdig"],
  category: "hdi-management",
  summary: "Make an existing user the administrator of one HDI container group, who creates and drops its containers.",
  tags: ["hdi", "groups", "users"],
  useCases: ["Let a team lead create the team's containers", "Administer the containers that a service broker made"],
  intents: [
    "make a user administrator of a container group",
    "grant container group admin privileges",
    "let a developer create containers in our group",
    "I cannot call CREATE_CONTAINER in this group",
    "admin rights on SYS_XS_HANA_BROKER",
    "manage the containers of the BROKER_CG group",
    "T_DEFAULT_CONTAINER_GROUP_ADMIN_PRIVILEGES",
    "delegate container administration to a team lead",
    "add a second admin to the container group",
    "HDI rights for one group only",
    "Administrator für die Containergruppe festlegen",
    "Rechte auf eine Containergruppe vergeben",
    "put MEYER in charge of the container group TEAM_A",
    "let the team lead manage only her own group's containers",
    "delegate one HDI group to a developer",
    "Gruppenadministrator für eine Containergruppe bestimmen",
  ],
  related: ["adminHDI", "createGroup", "createContainer"],
  effect: "admin",
  input: () =>
    z.object({
      user: param.name("User"),
      group: param
        .name(
          "Container group; default: the service broker's, BROKER_CG on HANA Cloud and SYS_XS_HANA_BROKER on premise",
        )
        .optional(),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "A team's administrator",
      args: { user: "READER", group: "TEAM_A" },
      expect: "The step done.",
      tips: ["They can then drop every container of the group."],
    },
  ],
  async run(args, context) {
    const { db } = context;
    const typed = args.group ?? ((await db.facts()).cloud ? "BROKER_CG" : "SYS_XS_HANA_BROKER");
    const [user, group] = await Promise.all([existingUser(db, args.user), findGroup(db, typed)]);
    return {
      user,
      group,
      ...(await perform(context, args.dryRun, { changes: [makeAdministrator(user, group, "CONTAINER_GROUP_ADMIN")] })),
    };
  },
  nextSteps: ({ dryRun, group }) => [
    dryRun
      ? { why: "Do it.", args: { dryRun: false } }
      : { why: "See the group's containers.", command: "containers", args: { containerGroup: group } },
  ],
});
