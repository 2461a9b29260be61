import type { Compiler } from "../sql/compiler.ts";
import { drop } from "../statements/objects.ts";
import type { Plan, Statements } from "../statements/plan.ts";
import { anonymousBlock, call } from "./call.ts";
import { createGraphWorkspace, createLibrary, createRoutine } from "./definitions.ts";
import { createTrigger } from "./triggers.ts";

type Create = (compiler: Compiler, replace: boolean) => Plan;

const replaceable = (kind: "PROCEDURE" | "FUNCTION" | "TRIGGER" | "LIBRARY", create: Create): Statements => ({
  [`CREATE ${kind}`]: (compiler) => create(compiler, false),
  [`CREATE OR REPLACE ${kind}`]: (compiler) => create(compiler, true),
  [`DROP ${kind}`]: (compiler) => drop(kind)(compiler),
});

export const ROUTINES_STATEMENTS: Statements = {
  CALL: call,
  DO: anonymousBlock,
  ...replaceable("PROCEDURE", (compiler, replace) => createRoutine(compiler, "PROCEDURE", replace)),
  ...replaceable("FUNCTION", (compiler, replace) => createRoutine(compiler, "FUNCTION", replace)),
  ...replaceable("TRIGGER", createTrigger),
  ...replaceable("LIBRARY", createLibrary),
  "CREATE GRAPH WORKSPACE": createGraphWorkspace,
  "DROP GRAPH WORKSPACE": (compiler) => drop("GRAPH WORKSPACE")(compiler),
};
