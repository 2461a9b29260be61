import { isRecord } from "@hana-mcp/command";
import { connectionError } from "../config.ts";
import type { Json } from "./text-file.ts";

function isHanaEntry(name: string, entry: unknown): entry is Json {
  if (!isRecord(entry) || !(isRecord(entry.credentials) || isRecord(entry.binding))) return false;
  const kind = typeof entry.kind === "string" ? entry.kind : undefined;
  if (kind) return kind.startsWith("hana") || (name === "db" && kind === "sql");
  // A `db` with no kind may as well be SQLite, whose credentials have no host.
  return (
    name === "db" &&
    (isRecord(entry.binding) || ["host", "serverNode"].some((key) => key in (entry.credentials as Json)))
  );
}

function entryAmong(requires: unknown, source: string): Json | undefined {
  const entries = Object.entries(isRecord(requires) ? requires : {}).filter(([name, entry]) =>
    isHanaEntry(name, entry),
  );
  const chosen = entries.filter(([name]) => name === "db" || entries.every(([other]) => other !== "db"));
  if (chosen.length > 1)
    throw connectionError(
      `${source} has several HANA services and none is named db: ${chosen.map(([name]) => name).join(", ")}.`,
    );
  return chosen[0]?.[1] as Json | undefined;
}

/** The database entry of a `.cdsrc-private.json`. With no profile given: that of `hybrid`, else the plain one. */
export function cdsDatabaseEntry(file: Json, profile: string | undefined, source: string): Json | undefined {
  const requires = isRecord(file.requires) ? file.requires : {};
  const inProfile = (name: string): Json | undefined => {
    const outer = file[`[${name}]`];
    return entryAmong(requires[`[${name}]`], source) ?? entryAmong(isRecord(outer) && outer.requires, source);
  };
  const entry = inProfile(profile ?? "hybrid") ?? (profile ? undefined : entryAmong(requires, source));
  if (entry) return entry;
  const profiles = [...Object.keys(requires), ...Object.keys(file)]
    .filter((key) => key.startsWith("["))
    .map((key) => key.slice(1, -1))
    .filter(inProfile);
  if (!profile && profiles.length === 0) return undefined;
  throw connectionError(
    `${source} has no HANA service in the profile ${profile ?? "hybrid"}. Profiles with one: ${profiles.join(", ") || "none"}.`,
    ["__projectContext.profile chooses the profile."],
  );
}
