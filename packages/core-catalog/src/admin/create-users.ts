import { defineCommand, newName, param, parameterError, sql } from "@hana-mcp/command";
import * as z from "zod";
import { perform } from "./changes.ts";
import { createUser, loginParameters, loginsFor, usergroupFor } from "./new-user.ts";

const NO_XSA = "XS Advanced does not exist on HANA Cloud. There, role collections are assigned in the SAP BTP cockpit.";
const XSA_DEVELOPER = ["XS_CONTROLLER_USER", "XS_USER_PUBLIC", "WEBIDE_USER"];

export const createXSAAdmin = defineCommand({
  name: "createXSAAdmin",
  aliases: ["cXSAAdmin", "cXSAA", "cxsaadmin", "cxsaa"],
  category: "security",
  summary: "Create a database user with XS Advanced's role collection XS_CONTROLLER_ADMIN, on premise.",
  notes: ["Connect to the database in which XS Advanced is installed.", NO_XSA],
  tags: ["xsa", "users", "on-premise"],
  useCases: ["Regain access when XSA_ADMIN is locked", "Give an operator a personal XS Advanced account"],
  intents: [
    "create an XSA admin",
    "new XS Advanced administrator",
    "XSA_ADMIN is locked, I need another admin",
    "a user for xs login with admin rights",
    "assign XS_CONTROLLER_ADMIN to a new user",
    "admin for the XSA cockpit",
    "someone has to manage orgs and spaces on premise",
    "set up an application server admin on HANA express",
    "user with the XS_RC role collection parameter",
    "second administrator for XS Advanced",
    "XSA-Administrator anlegen",
    "Admin-Benutzer für XS Advanced erstellen",
    "I need an administrator for XS Advanced",
    "new user who may manage the XSA controller",
    "a second XSA_ADMIN",
  ],
  related: ["inspectUser", "massUsers"],
  effect: "admin",
  input: () => z.object({ user: param.name("Name of the new user"), ...loginParameters(), dryRun: param.dryRun() }),
  examples: [
    {
      title: "See the statement",
      args: { user: "XSA_OPERATOR", dryRun: true },
      expect: "CREATE USER with the role collection. On HANA Cloud, also a warning that it cannot run there.",
      tips: ["Leave password out, so that it never passes through the conversation."],
    },
  ],
  async run(args, context) {
    const { db } = context;
    const { cloud } = await db.facts();
    if (cloud && !args.dryRun) throw parameterError(NO_XSA);
    const user = newName(args.user);
    const { logins, credentials } = await loginsFor(db, user, [user], args);
    const options = { usergroup: args.usergroup && newName(args.usergroup), roleCollections: ["XS_CONTROLLER_ADMIN"] };
    const changes = logins.map((login) => createUser(login, options));
    const warning = cloud ? `This would be refused. ${NO_XSA}` : undefined;
    return { user, ...(await perform(context, args.dryRun, { changes, credentials })), warning };
  },
  nextSteps: ({ dryRun, user, warning }) => [
    dryRun && !warning && { why: "Create the user.", args: { dryRun: false } },
    !dryRun && { why: "See the account.", command: "inspectUser", args: { user } },
  ],
});

export const massUsers = defineCommand({
  name: "massUsers",
  aliases: ["massUser", "mUsers", "mUser", "mu"],
  category: "mass-operations",
  summary: "Create numbered users for a training or test system, each with a password of its own.",
  notes: [
    "On premise they get XS Advanced's developer role collections.",
    "A password that you give is shared by all, so it is an initial one that the policy has each user change.",
  ],
  tags: ["users", "training", "bulk"],
  useCases: ["Prepare the accounts of a workshop", "Create logins for a load test"],
  intents: [
    "create many users at once",
    "50 accounts for a workshop",
    "set up training users",
    "one login per student",
    "bulk create developer users",
    "numbered test users",
    "accounts for a hackathon",
    "mass user creation like SU10",
    "generate users with random passwords",
    "prepare the classroom system",
    "Schulungsbenutzer anlegen",
    "viele Benutzer auf einmal erstellen",
    "thirty accounts for tomorrow's workshop",
    "create STUDENT01 to STUDENT20",
    "a batch of logins for the class",
    "many test users at once",
  ],
  related: ["users", "massGrant"],
  effect: "admin",
  long: true,
  input: () =>
    z.object({
      user: param.name("Start of the names: TRAIN gives TRAIN_01, TRAIN_02 and so on"),
      count: z.int().min(1).max(1000).default(50).describe("How many users"),
      ...loginParameters(),
      dryRun: param.dryRun(),
    }),
  examples: [
    {
      title: "Three training users",
      args: { user: "TRAIN", count: 3 },
      expect: "Once confirmed, TRAIN_01 to TRAIN_03 and the file with their passwords.",
      tips: ["If one of the names is taken, none is created."],
    },
  ],
  async run(args, context) {
    const { db } = context;
    const prefix = newName(args.user);
    const users = Array.from({ length: args.count }, (_, at) => `${prefix}_${String(at + 1).padStart(2, "0")}`);
    const [taken, { cloud }, usergroup, { logins, credentials }] = await Promise.all([
      db.table(sql`SELECT USER_NAME FROM SYS.USERS WHERE USER_NAME IN (${sql.join(users)}) ORDER BY 1 LIMIT 10`),
      db.facts(),
      usergroupFor(db, args.usergroup),
      loginsFor(db, prefix, users, args),
    ]);
    if (taken.rows.length)
      throw parameterError(`These users exist already, so none was created: ${taken.rows.join(", ")}.`);
    const options = { usergroup, initial: args.password !== undefined, roleCollections: cloud ? [] : XSA_DEVELOPER };
    const changes = logins.map((login) => createUser(login, options));
    const loss = args.dryRun
      ? undefined
      : { what: `create ${users.length} users who can log on, ${users[0]} to ${users.at(-1)}` };
    return { prefix, count: users.length, ...(await perform(context, args.dryRun, { changes, credentials, loss })) };
  },
  nextSteps: ({ dryRun, prefix }) => [
    dryRun
      ? { why: "Create them.", args: { dryRun: false } }
      : { why: "List them.", command: "users", args: { user: `${prefix}_*` } },
  ],
});
