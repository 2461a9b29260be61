import {
  type Arguments,
  type Command,
  type Effect,
  effectOfCall,
  type Facts,
  notAllowed,
  type Target,
} from "@hana-mcp/command";
import { isHostListed } from "@hana-mcp/connection";
import type { Grants } from "./caller.ts";
import type { HanaOptions } from "./options.ts";

export function mayWrite({ allowWrite, allowAdmin }: HanaOptions, grants: Grants | undefined): boolean {
  return Boolean(allowWrite || allowAdmin) && (grants === undefined || grants.write || grants.admin);
}

export function mayAdminister({ allowAdmin }: HanaOptions, grants: Grants | undefined): boolean {
  return Boolean(allowAdmin) && (grants?.admin ?? true);
}

function effectRefusal(effect: Effect, options: HanaOptions, grants: Grants | undefined): string | undefined {
  if (effect === "admin" && !options.allowAdmin)
    return "administers the system, which needs a server started with --allow-admin";
  if (effect === "write-db" && !mayWrite(options, undefined))
    return "changes the database, which needs a server started with --allow-write";
  if (!grants || grants.admin) return undefined;
  const needed = effect === "admin" ? "admin" : effect === "read" ? "read" : "write";
  return grants[needed] || (needed === "read" && grants.write)
    ? undefined
    : `needs the ${needed} scope, which this caller lacks`;
}

function showsRowData(command: Command, args: Arguments): boolean {
  if (typeof command.rowData === "function" ? command.rowData(args) : command.rowData) return true;
  // A condition can ask about values, one count at a time.
  return Object.entries(command.input().shape).some(
    ([key, type]) => args[key] !== undefined && type.meta()?.freeSql === true,
  );
}

/** Why the server's flags or the caller's grants refuse a call, completing "This call …". It needs no database. */
export function refusalOf(
  command: Command,
  args: Arguments,
  options: HanaOptions,
  grants: Grants | undefined,
): string | undefined {
  if (options.noRowData && showsRowData(command, args))
    return "runs free SQL or shows a table's values, which --no-row-data forbids";
  if (grants?.destinations && command.toolset === "shell")
    return "runs programs on the server, which a caller who is held to some destinations may not";
  if (command.toolset === "shell" && grants && !grants.admin)
    return "has the server's full rights, so it needs the admin scope, which this caller lacks";
  return effectRefusal(effectOfCall(command, args), options, grants);
}

/** The checks of a write that depend on which database it reaches. */
export async function assertWritable(
  target: Target,
  facts: () => Promise<Facts>,
  { writeTo, allowProduction }: HanaOptions,
): Promise<void> {
  const name = target.destination ?? `${target.host}:${target.port}`;
  if (target.readOnly)
    throw notAllowed(`The connection to ${name} is set to readOnly in ${target.source}, and no flag overrides that.`);
  if (writeTo?.length && !writeTo.includes(target.destination ?? "") && !isHostListed(writeTo, target)) {
    throw notAllowed(
      `${name} is not among the databases that this server may change (--write-to ${writeTo.join(", ")}).`,
    );
  }
  if (!allowProduction && (await facts()).usage.toUpperCase() === "PRODUCTION") {
    throw notAllowed(
      `${name} is a production database. Changing it also needs a server started with --allow-production.`,
    );
  }
}
