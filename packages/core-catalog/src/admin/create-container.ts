import { defineCommand, newName, param, parameterError, sql } from "@hana-mcp/command";
import * as z from "zod";
import { type Change, perform } from "./changes.ts";
import { accessRoleOf, hasAccessRole, technicalUserParameters, technicalUsers } from "./container-users.ts";
import { findContainer, findGroup, hdiCall } from "./hdi.ts";

const NOTES = [
  "The passwords go to a file of mode 600 and into no result. A project's default-env.json is also the connection that this server uses for it.",
  "The file has this connection's host, port and TLS switch. Add a trust store to it if the database needs one.",
  "The users' names have a random part, so those of a dry run differ from the real ones.",
];

export const createContainer = defineCommand({
  name: "createContainer",
  aliases: ["cc", "cCont"],
  category: "hdi-management",
  summary:
    "Create an HDI container with a design-time and a runtime user, and save their credentials to default-env.json.",
  notes: [...NOTES, "The role CONTAINER::access_role is created only by a user with ROLE ADMIN."],
  tags: ["hdi", "containers", "setup"],
  useCases: ["Get a container to deploy to without a service broker", "Set up a developer's own schema"],
  intents: [
    "create an HDI container",
    "I need a new container to deploy my project to",
    "set up a container without Cloud Foundry",
    "make a container and a default-env.json",
    "provision a schema for hdi-deploy",
    "new container in a container group",
    "a target for cds deploy on HANA express",
    "give a developer their own container",
    "call CREATE_CONTAINER",
    "bootstrap the deployment infrastructure for an app",
    "HDI-Container anlegen",
    "neuen Container für das Projekt erstellen",
    "create an HDI container called MY_DB",
    "I need a fresh container",
    "I need a fresh HDI container named SHOP_DB",
    "set up an isolated container for my feature branch",
    "provision a container with its technical users",
    "neuen HDI-Container anlegen",
    "create the container CRM_DB inside the group TEAM_B",
  ],
  related: ["containers", "createContainerUsers", "createGroup", "dropContainer"],
  effect: "admin",
  long: true,
  input: () =>
    z.object({
      container: param.name("Name of the container and its schema"),
      group: z.string().optional().describe("Container group; default: _SYS_DI"),
      save: param.flag("Create the two users and save their credentials; false creates the container alone", true),
      ...technicalUserParameters(),
    }),
  parameterAliases: { ssl: "encrypt" },
  examples: [
    {
      title: "See the statements",
      args: { container: "SHOP", dryRun: true },
      expect: "Each statement, with stars for passwords.",
    },
    {
      title: "A container in a group",
      args: { container: "SHOP", group: "TEAM_A", output: "default-env-shop.json" },
      expect: "The steps done, the two users and the file's path.",
      tips: ["Keep the file out of version control."],
    },
  ],
  async run(args, context) {
    const { db } = context;
    const name = newName(args.container);
    const [group, privileges, roleExists] = await Promise.all([
      findGroup(db, args.group),
      db.systemPrivileges(),
      hasAccessRole(db, name),
    ]);
    const role = accessRoleOf(name);
    // A role of that name that is already there may hold anything, so it is not handed to the new users.
    const makesRole = privileges.has("ROLE ADMIN") && !roleExists;
    const changes: Change[] = [
      hdiCall(`create container ${name}`, group, "CREATE_CONTAINER", name),
      hdiCall(
        "configure the default build plug-ins",
        group,
        "CONFIGURE_LIBRARIES",
        name,
        sql`_SYS_DI.T_DEFAULT_LIBRARIES`,
      ),
      ...(makesRole ? [{ does: `create role ${role}`, statements: [sql`CREATE ROLE ${sql.id(role)}`] }] : []),
    ];
    const made = args.save ? await technicalUsers(db, { name, group }, args, makesRole) : undefined;
    const task = { changes: [...changes, ...(made?.changes ?? [])], credentials: made?.credentials };
    return { container: name, group, users: made?.users, ...(await perform(context, args.dryRun, task)) };
  },
  nextSteps: ({ dryRun, container, users, credentialsFile }) => [
    dryRun && { why: "Create it.", args: { dryRun: false } },
    !dryRun && !users && { why: "Create its users.", command: "createContainerUsers", args: { container } },
    !dryRun && users && { why: "Log on as the runtime user.", command: "status", args: { conn: credentialsFile } },
  ],
});

export const createContainerUsers = defineCommand({
  name: "createContainerUsers",
  aliases: ["ccu", "cContU"],
  category: "hdi-management",
  summary: "Create a fresh design-time and runtime user for an existing HDI container, and save their credentials.",
  notes: [...NOTES, "The container's earlier users stay as they are."],
  tags: ["hdi", "containers", "credentials"],
  useCases: ["Replace a lost default-env.json", "Give a second application its own login to a container"],
  intents: [
    "create new users for an existing container",
    "I lost the default-env.json of my container",
    "new credentials for an HDI container",
    "rotate the container's technical users",
    "make a _DT and _RT user",
    "get a runtime user for the container",
    "I need an hdi_user to deploy with",
    "like a new service key, without the broker",
    "a colleague needs a login to my container",
    "forgot the password of the container user",
    "technische Benutzer für den Container anlegen",
    "neue Zugangsdaten für den HDI-Container",
    "I lost the passwords of my container's users",
    "new _RT and _DT users for SHOP_DB",
    "another set of credentials for a container that already exists",
    "technische Benutzer für einen bestehenden Container erzeugen",
  ],
  related: ["createContainer", "containers"],
  effect: "admin",
  long: true,
  input: () =>
    z.object({
      container: param.name("Container"),
      save: param.flag("Save the credentials; it cannot be false, since no result holds a password", true),
      ...technicalUserParameters(),
    }),
  parameterAliases: { ssl: "encrypt" },
  examples: [
    {
      title: "New logins",
      args: { container: "PORTAL", output: "default-env-portal.json" },
      expect: "The two users and the file's path.",
      tips: ["A file that exists is replaced only with overwrite: true."],
    },
  ],
  async run(args, context) {
    if (!args.save)
      throw parameterError("With save: false nobody would know the generated passwords. Name another file in output.");
    const { db } = context;
    const [container, privileges] = await Promise.all([findContainer(db, args.container), db.systemPrivileges()]);
    const withRole = privileges.has("ROLE ADMIN") && (await hasAccessRole(db, container.name));
    const { users, ...task } = await technicalUsers(db, container, args, withRole);
    return { container: container.name, group: container.group, users, ...(await perform(context, args.dryRun, task)) };
  },
  nextSteps: ({ dryRun, credentialsFile }) => [
    dryRun
      ? { why: "Create them.", args: { dryRun: false } }
      : { why: "Log on as the runtime user.", command: "status", args: { conn: credentialsFile } },
  ],
});
