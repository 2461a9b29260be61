import { readFileSync } from "node:fs";
import { LEFT_OUT } from "@hana-mcp/core-catalog";
import { sharedPath } from "@hana-mcp/testkit";
import { describe, expect, test } from "vitest";
import { parseArguments } from "../src/arguments.ts";
import { builtInCommands } from "../src/built-in.ts";
import { Registry } from "../src/registry.ts";

const registry = new Registry(builtInCommands, ["hana"]);
const path = sharedPath("peers/hana-cli-commands.json");
const theirs = path ? JSON.parse(readFileSync(path, "utf8")) : [];
const isLeftOut = ({ name, kind }) => kind === "ui" || ["kafkaConnect", "xsaServices", "test", "vscode"].includes(name);
const offered = theirs.filter((command) => !isLeftOut(command));
const ours = (name) => registry.commands.find((command) => command.name === name);

function isKnown(command, parameter) {
  try {
    parseArguments(command, { [parameter]: "1" });
  } catch (error) {
    return !error.message.includes("has no parameter");
  }
  return true;
}

test("asking for a left-out command says why, and names commands that exist", () => {
  expect(() => registry.get("hana_tables_ui")).toThrow("It opens a web page. tables gives the same as data.");
  expect(LEFT_OUT.flatMap(({ use }) => use).filter((name) => !ours(name))).toEqual([]);
});

describe.skipIf(!path)("of hana-cli", () => {
  test("every left-out name and alias has a reason", () => {
    const explained = LEFT_OUT.flatMap(({ names }) => names);
    const names = theirs.filter(isLeftOut).flatMap(({ name, aliases }) => [name, ...aliases]);
    expect(names.filter((name) => !explained.includes(name))).toEqual([]);
  });

  test("every other command is offered, under its tool name and aliases too", () => {
    const gaps = offered.flatMap(({ name, toolName, aliases }) => {
      const command = ours(name);
      if (!command) return name;
      const lacking = aliases.filter((alias) => alias !== name && !command.aliases?.includes(alias));
      return [...lacking, ...(registry.find(toolName) === command ? [] : [toolName])].map(
        (alias) => `${name} as ${alias}`,
      );
    });
    expect(gaps).toEqual([]);
  });

  test("every parameter is accepted or refused by name, and its aliases mean the same", () => {
    const gaps = offered.flatMap(({ name, params }) => {
      const command = ours(name);
      const meaning = (typed) =>
        typed in command.input().shape ? typed : (command.parameterAliases?.[typed] ?? typed);
      const holds = (parameter, typed) =>
        isKnown(command, typed) && (meaning(typed) === meaning(parameter) || Boolean(command.refused?.[typed]));
      return (command ? params : []).flatMap(({ name: parameter, aliases = [] }) =>
        [parameter, ...aliases].filter((typed) => !holds(parameter, typed)).map((typed) => `${name} --${typed}`),
      );
    });
    expect(gaps).toEqual([]);
  });
});
