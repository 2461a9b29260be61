import { defineCommand, newName, param, parameterError, sql } from "@hana-mcp/command";
import * as z from "zod";
import { perform } from "./changes.ts";
import { containersWhere, DEFAULT_GROUP, findGroup, hdiCall } from "./hdi.ts";

const groupInput = () => z.object({ group: param.name("Container group"), dryRun: param.dryRun() });

export const createGroup = defineCommand({
  name: "createGroup",
  aliases: ["cg", "cGrp"],
  category: "security",
  summary: "Create an HDI container group, whose containers can have administrators of their own.",
  tags: ["hdi", "groups"],
  useCases: ["Keep one team's containers apart from another's", "Hand over container administration for a project"],
  intents: [
    "create an HDI container group",
    "new container group",
    "separate the containers of two teams",
    "let a team manage only its own containers",
    "call CREATE_CONTAINER_GROUP",
    "set up a group for our project's containers",
    "organize HDI containers",
    "I need a _SYS_DI# schema for a team",
    "add a group in the deployment infrastructure",
    "prepare a container group for ABAP-managed HDI",
    "Containergruppe anlegen",
    "neue HDI-Gruppe erstellen",
    "create a container group called TEAM_A",
    "a separate container group for the finance team",
    "add the HDI group TEAM_A",
    "organise containers under a new group",
  ],
  related: ["adminHDIGroup", "createContainer", "dropGroup"],
  effect: "admin",
  input: groupInput,
  examples: [
    {
      title: "A group for a team",
      args: { group: "TEAM_B" },
      expect: "The step done.",
      tips: ["A new group needs an administrator: see adminHDIGroup."],
    },
  ],
  async run({ group: typed, dryRun }, context) {
    const group = newName(typed);
    const changes = [hdiCall(`create container group ${group}`, DEFAULT_GROUP, "CREATE_CONTAINER_GROUP", group)];
    return { group, ...(await perform(context, dryRun, { changes })) };
  },
  nextSteps: ({ dryRun, group }) => [
    dryRun
      ? { why: "Create it.", args: { dryRun: false } }
      : { why: "Give it an administrator.", command: "adminHDIGroup", args: { group, user: "<user>" } },
  ],
});

export const dropGroup = defineCommand({
  name: "dropGroup",
  aliases: ["dg", "dropG"],
  category: "security",
  summary: "Drop an HDI container group that holds no container.",
  tags: ["hdi", "groups", "cleanup"],
  useCases: ["Remove the group of a finished project", "Undo createGroup"],
  intents: [
    "drop an HDI container group",
    "delete a container group",
    "remove an empty group",
    "the team is gone, remove its container group",
    "call DROP_CONTAINER_GROUP",
    "clean up unused HDI groups",
    "get rid of a _SYS_DI# schema",
    "I created the wrong container group",
    "retire a group in the deployment infrastructure",
    "why can't I delete this container group",
    "Containergruppe löschen",
    "HDI-Gruppe entfernen",
    "remove the empty container group TEAM_A",
    "this HDI group is not needed any more",
    "Containergruppe entfernen",
  ],
  related: ["dropContainer", "containers", "createGroup"],
  effect: "admin",
  input: groupInput,
  examples: [
    {
      title: "Drop an empty group",
      args: { group: "TEAM_OLD" },
      expect: "CONFIRMATION_REQUIRED, and once confirmed the step done.",
      tips: ["Drop its containers first."],
    },
  ],
  async run({ group: typed, dryRun }, context) {
    const group = await findGroup(context.db, typed);
    const held = await containersWhere(context.db, sql`CONTAINER_GROUP_NAME = ${group}`);
    if (held.length)
      throw parameterError(
        `The group ${group} still holds containers, such as ${held.map(({ name }) => name).join(", ")}.`,
        {
          next: [{ why: "List them.", command: "containers", args: { containerGroup: group } }],
        },
      );
    const changes = [hdiCall(`drop container group ${group}`, DEFAULT_GROUP, "DROP_CONTAINER_GROUP", group)];
    const loss = {
      what: `drop the empty container group ${group}, with its settings and its administrators' privileges on it`,
    };
    return { group, ...(await perform(context, dryRun, { changes, loss })) };
  },
  nextSteps: ({ dryRun }) => [
    dryRun
      ? { why: "Drop it.", args: { dryRun: false } }
      : { why: "See the other groups' containers.", command: "containers" },
  ],
});
