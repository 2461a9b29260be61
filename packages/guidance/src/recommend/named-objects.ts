import type { Arguments, JsonSchema } from "@hana-mcp/command";
import type { Mention } from "./mentions.ts";

/** What a name stands for. `object` is any in a schema. */
type Role = "schema" | "object" | "column" | "principal" | "other";

interface Named {
  text: string;
  at: number;
  /** The noun beside it, such as "table", if there is one. */
  noun?: string;
  /** The word before it, past any article and noun. */
  before: string;
  isPattern: boolean;
}

const ROLE_OF_PARAMETER: [RegExp, Role][] = [
  [/^(source|target)?schema\d?$/i, "schema"],
  [
    /^((source|target)?table\d?|view|procedure|function(Name)?|index(es)?|trigger|library|sequence|synonym|object|workspace)$/i,
    "object",
  ],
  [/^(key|check)?columns?$/i, "column"],
  [/^(user|role|grantee)$/, "principal"],
  [/^(container|group|name|instance|tenant|command|libraryMem|taskName|host|section|application|component)$/, "other"],
];
const NOUNS: Record<string, string> = {
  tabelle: "table",
  sicht: "view",
  prozedur: "procedure",
  proc: "procedure",
  funktion: "function",
  udf: "function",
  benutzer: "user",
  account: "user",
  rolle: "role",
  spalte: "column",
  field: "column",
  feld: "column",
  member: "libraryMem",
  instanz: "instance",
  gruppe: "group",
};
const NOUN = `(schema|table|view|procedure|function|index|trigger|library|sequence|synonym|user|role|column|container|group|instance|tenant|command|${Object.keys(NOUNS).join("|")})s?`;
const IS_TARGET = /^(to|into|onto|as|nach|als|target|ziel)$/;
const IS_COLUMN = /^(by|on|per)$/;
const WILDCARDS: [RegExp, (name: string) => string][] = [
  [/(?:start|begin)\w* with\s+\W?$|prefix\w*\s+\W?$/i, (name) => `${name}*`],
  [/end\w* (?:with|in)\s+\W?$|suffix\s+\W?$/i, (name) => `*${name}`],
  [/(?:contain\w*|something like)\s+\W?$/i, (name) => `*${name}*`],
];

const roleOf = (key: string): Role | undefined => ROLE_OF_PARAMETER.find(([pattern]) => pattern.test(key))?.[1];

function inContext(request: string, { kind, text, at, end }: Mention): Named {
  const [left, right] = [request.slice(0, at), request.slice(end)];
  const noun = (new RegExp(`\\b${NOUN}\\s+(?:(?:named|called|matching|like)\\s+)?$`, "i").exec(left) ??
    new RegExp(`^\\s+${NOUN}\\b`, "i").exec(right))?.[1]?.toLowerCase();
  const before =
    new RegExp(`(\\w+)\\s+(?:(?:the|a|my|our|new|die|das|den)\\s+)*(?:${NOUN}\\s+)?$`, "i").exec(left)?.[1] ?? "";
  const widen = /^\s+in (?:it|(?:its|the|their) names?)\b/i.test(right)
    ? WILDCARDS[2]![1]
    : WILDCARDS.find(([words]) => words.test(left))?.[1];
  const spelt = kind === "pattern" ? text.replaceAll("%", "*") : (widen?.(text) ?? text);
  return {
    text: spelt,
    at,
    noun: NOUNS[noun ?? ""] ?? noun,
    before: before.toLowerCase(),
    isPattern: spelt.includes("*"),
  };
}

/** Names in lower case show only by their place: "table orders", "schema called sales". */
function plainNames(request: string): Mention[] {
  const pattern = new RegExp(
    `\\b${NOUN}\\s+(?:named|called)\\s+([a-z][\\w-]*)|\\b(?:schema|instance|container|user|table|view)\\s+([a-z]+[\\d-][\\w-]*)`,
    "g",
  );
  return [...request.matchAll(pattern)].map((match) => {
    const [text, end] = [match[2] ?? match[3]!, match.index + match[0].length];
    return { kind: "name", text, at: end - text.length, end };
  });
}

/** `SALES.ORDERS` in its two parts. A dot inside quotes or before `::` belongs to the name. */
function qualified(text: string): [schema: string, name: string] | undefined {
  const [, schema, name] = /^("[^"]+"|[A-Z_][A-Z\d_$#]*(?=\..*::)|[^."]+(?!.*::))\.("[^"]+"|[^"]+)$/.exec(text) ?? [];
  return schema && name ? [schema.replaceAll('"', ""), name.replaceAll('"', "")] : undefined;
}

/** Gives each name of a request to the parameter that its noun, its preposition or its place points to. */
export function namedObjects(
  request: string,
  mentions: readonly Mention[],
  properties: Record<string, JsonSchema>,
  needed: readonly string[],
): Arguments {
  const args: Arguments = {};
  const keys = [...new Set([...needed, ...Object.keys(properties)])].filter(
    (key) => roleOf(key) && !properties[key]!.enum,
  );
  const withRole = (role: Role): string[] => keys.filter((key) => roleOf(key) === role);
  const isSecond = (key: string): boolean => /^target|2$/.test(key);

  function give(candidates: readonly string[], { text, before }: Named): string | undefined {
    const free = candidates.filter((key) => !(key in args) || roleOf(key) === "column");
    const key = free.find((each) => isSecond(each) === IS_TARGET.test(before)) ?? free[0];
    if (key)
      args[key] = properties[key]!.type === "array" ? [...((args[key] as string[] | undefined) ?? []), text] : text;
    return key;
  }

  const given = mentions.filter(({ kind }) => kind === "name" || kind === "pattern");
  const names = [
    ...given,
    ...plainNames(request).filter(({ at }) => !mentions.some((each) => each.at <= at && at < each.end)),
  ]
    .map((mention) => inContext(request, mention))
    .sort((a, b) => a.at - b.at);
  const unplaced: Named[] = [];
  for (const name of names) {
    const { noun } = name;
    const parts = qualified(name.text);
    const role = noun ? roleOf(noun) : undefined;
    const byNoun = keys.filter((key) => noun && key.toLowerCase().includes(noun.toLowerCase()) && roleOf(key) === role);
    if (parts && withRole("object").length) {
      const key = give(byNoun.length && role === "object" ? byNoun : withRole("object"), { ...name, text: parts[1] });
      const schemaKey = key && withRole("schema").find((each) => isSecond(each) === isSecond(key));
      if (schemaKey) args[schemaKey] = parts[0];
      else if (key) args[key] = name.text;
    } else if (role === "schema" || role === "column") give(withRole(role), name);
    else if (role)
      give(byNoun.length ? byNoun : role === "other" ? keys.filter((key) => key === "name") : withRole(role), name);
    else if (!parts) unplaced.push(name);
  }
  for (const name of unplaced) {
    const { before, isPattern } = name;
    const [objects, schemas, principals] = [withRole("object"), withRole("schema"), withRole("principal")];
    const needsObject = objects.some((key) => needed.includes(key) && !(key in args));
    const hasObject = objects.some((key) => key in args);
    const speaksOfAll =
      /\b(?:tables|views|objects|tabellen|every \w+|everything)\s+(?:\w+\s+){0,3}(?:in|of|from|im|von)\s+$/i.test(
        request.slice(0, name.at),
      );
    const isSchema =
      !isPattern && (speaksOfAll || (/^(in|im)$/.test(before) && (hasObject || (!needsObject && !properties.columns))));
    const choices = isSchema
      ? [schemas, objects]
      : hasObject && (IS_COLUMN.test(before) || (before === "and" && withRole("column").some((key) => key in args)))
        ? [withRole("column")]
        : !isPattern && principals.some((key) => needed.includes(key)) && before !== "on"
          ? [principals, objects]
          : [
              objects.filter((key) => !hasObject || /^(source|target)|\d$/.test(key)),
              principals,
              withRole("other"),
              objects.length ? [] : schemas,
            ];
    choices.some((candidates) => give(candidates, name));
  }
  return args;
}
