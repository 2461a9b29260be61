import type { Arguments, JsonSchema } from "@hana-mcp/command";
import type { Named } from "./names.ts";

/** What a name stands for. An `object` is any in a schema. */
type Role = "schema" | "object" | "column" | "principal" | "setting" | "other";

const ROLES: [Role, RegExp][] = [
  ["schema", /^(source|target)?schema\d?$/i],
  [
    "object",
    /^((source|target)?table\d?|view|procedure|function(Name)?|index(es)?|trigger|library|sequence|synonym|object|target|workspace|from|to)$/i,
  ],
  ["column", /^(key)?columns?$/i],
  ["principal", /^(user|role|grantee)$/],
  ["setting", /^(key|section)$/],
  ["other", /^(container|group|name|instance|tenant|command|libraryMem|taskName)$/],
];
const BEFORE_TARGET = /^(to|into|onto|as|nach|als|target|ziel)$/;
const BEFORE_COLUMN = /^(by|on|per|key)$/;

const roleOf = (key: string): Role | undefined => ROLES.find(([, pattern]) => pattern.test(key))?.[0];
export const namesSomething = (key: string): boolean => ![undefined, "schema", "column"].includes(roleOf(key));
/** It takes a table, unlike the parameter that names an index or a trigger. */
const takesTable = (key: string): boolean => /table|^(object|target|from|to)$/i.test(key);
const isSecond = (key: string): boolean => /^target.|2$|^to$/.test(key);
const isOneOfPair = (key: string): boolean => /^(source|target).|\d$|^(from|to)$/.test(key);

/** A command's parameters that take names, as they fill up. */
class Slots {
  readonly args: Arguments = {};
  readonly #properties: Record<string, JsonSchema>;
  readonly #needed: readonly string[];
  readonly #keys: string[];

  constructor(properties: Record<string, JsonSchema>, needed: readonly string[]) {
    this.#properties = properties;
    this.#needed = needed;
    this.#keys = [...new Set([...needed, ...Object.keys(properties)])].filter(
      (key) => !properties[key]!.enum && /^(string|array)$/.test(properties[key]!.type ?? ""),
    );
  }

  of = (role: Role): string[] => this.#keys.filter((key) => roleOf(key) === role);
  has = (role: Role): boolean => this.of(role).some((key) => key in this.args);
  lacks = (role: Role): boolean => this.of(role).some((key) => this.#needed.includes(key) && !(key in this.args));

  /** Gives a name to the first free parameter on its side, source or target. Says whether there was one. */
  give(keys: readonly string[], { text, schema, before, pattern }: Named): boolean {
    const isList = (key: string): boolean => this.#properties[key]!.type === "array";
    const takesIt = (key: string): boolean => !pattern || /\*|pattern/i.test(this.#properties[key]!.description ?? "");
    const free = keys.filter((key) => (isList(key) || !(key in this.args)) && takesIt(key));
    const key = free.find((each) => isSecond(each) === BEFORE_TARGET.test(before)) ?? free[0];
    if (!key) return false;
    const schemaKey =
      roleOf(key) === "object" ? this.of("schema").find((each) => isSecond(each) === isSecond(key)) : undefined;
    if (schema && schemaKey) this.args[schemaKey] = schema;
    const value = `${schema && !schemaKey ? `${schema}.` : ""}${pattern ?? text}`;
    this.args[key] = isList(key) ? [...((this.args[key] as string[] | undefined) ?? []), value] : value;
    return true;
  }
}

/** "by ID" names a key, and "and" goes on with the list that has been begun. */
function columnsFor(slots: Slots, before: string): string[] {
  const fits = (key: string): boolean =>
    before === "and" ? key in slots.args : BEFORE_COLUMN.test(before) && key.startsWith("key");
  return [...slots.of("column").filter(fits), ...slots.of("column")];
}

/** For a name that is qualified or has a noun. */
function byWhatItIs(slots: Slots, { schema, noun = "", before }: Named): string[] {
  if (noun === "column" && !schema) return columnsFor(slots, before);
  const role = schema ? "object" : roleOf(noun)!;
  const sameNoun = slots.of(role).filter((key) => key.toLowerCase().includes(noun.toLowerCase()));
  if (sameNoun.length) return sameNoun;
  if (role === "object" && !slots.lacks(role)) return slots.of(role).filter(takesTable);
  return role === "other" || role === "setting" ? slots.of("other").filter((key) => key === "name") : slots.of(role);
}

/** For a bare name: sets of parameters, the likeliest first. */
function byWhereItStands(slots: Slots, { text, before, isContainer, pattern }: Named): string[][] {
  const [objects, schemas, principals] = [slots.of("object"), slots.of("schema"), slots.of("principal")];
  if (/^[a-z]+(_[a-z\d]+)+$/.test(text) && slots.of("setting").includes("key")) return [["key"]];
  if (!pattern && (isContainer || (/^i[nm]$/.test(before) && !slots.lacks("object")))) return [schemas, objects];
  if ((slots.has("object") && BEFORE_COLUMN.test(before)) || (slots.has("column") && before === "and"))
    return [columnsFor(slots, before)];
  if (before === "from" && slots.has("object") && !objects.some(isOneOfPair)) return [schemas];
  const isOwner =
    /^(on|of|for|at)$/.test(before) && !slots.lacks("object") && !slots.has("object") && !principals.length;
  if (isOwner && objects.some(takesTable)) return [objects.filter(takesTable)];
  if (!pattern && slots.lacks("principal") && before !== "on") return [principals, objects];
  return [
    slots.has("object") ? objects.filter((key) => isOneOfPair(key) || slots.lacks("object")) : objects,
    slots.has("principal") ? [] : principals,
    slots.has("other") ? slots.of("other").filter((key) => slots.lacks("other") && key !== "name") : slots.of("other"),
    objects.length || principals.length ? [] : schemas,
  ];
}

/** "fill B from A" names its target first, and in "from schema A to B" the second is a schema too. */
function withSides(names: readonly Named[]): Named[] {
  const [first, second, third] = names;
  if (second?.before === "from" && second.noun !== "schema" && !third) return [{ ...first!, before: "to" }, second];
  return names.map((name, at) =>
    names[at - 1]?.noun === "schema" &&
    names[at - 1]!.before === "from" &&
    BEFORE_TARGET.test(name.before) &&
    !name.schema
      ? { ...name, noun: name.noun ?? "schema" }
      : name,
  );
}

/** Gives each name to the parameter that its noun, its preposition or its place points to. */
export function placeNames(
  names: readonly Named[],
  properties: Record<string, JsonSchema>,
  needed: readonly string[],
): Arguments {
  const slots = new Slots(properties, needed);
  const isKnown = ({ schema, noun }: Named): boolean => Boolean(schema ?? noun);
  // Both tables of a pair keep their order, whichever of them has a noun.
  const isPair = slots.of("object").some(isOneOfPair);
  // In "how does B differ from A" and "clone B from A", B is the schema that would change.
  const startsWithTarget = slots.of("schema").some(isOneOfPair) && names.length === 2 && names[1]!.before === "from";
  const inOrder = isPair
    ? withSides(names)
    : startsWithTarget
      ? [{ ...names[0]!, before: "to" }, names[1]!]
      : [...names.filter(isKnown), ...names.filter((each) => !isKnown(each))];
  for (const name of inOrder)
    (isKnown(name) ? [byWhatItIs(slots, name)] : byWhereItStands(slots, name)).some((keys) => slots.give(keys, name));
  return slots.args;
}
