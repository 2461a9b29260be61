export type { BuiltInCommand } from "./built-in.ts";
export type { Caller, Grants } from "./caller.ts";
export { createHana, type Hana, HanaError } from "./hana.ts";
export type { Logger } from "./logger.ts";
export type { HanaOptions } from "./options.ts";
export type { Answer, ErrorReport } from "./outcome.ts";
export type { Resource, ResourceContent, ResourceTemplate } from "./resources/define.ts";
export type { Tool } from "./tools.ts";
