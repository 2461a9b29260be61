import { type Arguments, type Command, type JsonSchema, jsonSchemaOf } from "@hana-mcp/command";
import { stem, wordsOf } from "@hana-mcp/search-index";
import { type Mention, mentionsIn } from "./mentions.ts";
import { type Named, namesIn } from "./names.ts";
import { fromNumbers } from "./numbers.ts";
import { namesSomething, placeNames } from "./place-names.ts";

type Properties = Record<string, JsonSchema>;

const FILE_PARAMETERS = ["filename", "backupFile", "file", "path", "output", "rulesFile"];
const FOLDER_PARAMETERS = ["folder", "directory", "destination", "path"];
const FORMAT_OF_EXTENSION: Record<string, string> = { xlsx: "excel", xls: "excel", md: "markdown", ndjson: "jsonl" };
/** A word in passing may choose how an answer looks, but must not narrow it or decide what a change does. */
const CHOSEN_BY_A_WORD = /^(format|output|language|orderBy|severity|direction)$/;
/** A choice of these is a common word more often than it is meant. */
const VAGUE_CHOICES =
  /^(all|auto|both|none|table|tbl|text|name|order|summary|list|status|data|default|schema|user|sql)$/i;

const COMPARISON = String.raw`(?:\w+|"[^"]+")\s*(?:=|<>|[<>]=?)\s*(?:'(?:[^']|'')*'|-?\d+(?:\.\d+)?|NULL|TRUE|FALSE)`;
// Each has to end where its clause does: a part of one would say something else.
const ASSIGNMENTS = new RegExp(
  String.raw`\bset\s+(${COMPARISON}(?:,\s*${COMPARISON})*)(?=\s*$|\s+(?:in|on|for|where)\b)`,
  "i",
);
const CONDITION = new RegExp(
  String.raw`\bwhere\s+(${COMPARISON}(?:\s+(?:and|or)\s+${COMPARISON})*)(?=\.?\s*$|\s+(?:in|into|to|as)\b)`,
  "i",
);

function fromMentions(mentions: readonly Mention[], properties: Properties): Arguments {
  const args: Arguments = {};
  const takesText = (key: string): boolean =>
    properties[key]?.type === "string" && !properties[key].enum && !(key in args);
  const give = (keys: readonly string[], value: string): void => {
    const key = keys.find(takesText);
    if (key) args[key] = value;
  };
  for (const { kind, text } of mentions) {
    if (kind === "sql") give(["query", "sql"], text);
    if (kind === "guid") give(["guid"], text);
    if (kind !== "file") continue;
    const extension = /\.(\w+)$/.exec(text)?.[1]?.toLowerCase();
    give(extension ? FILE_PARAMETERS : FOLDER_PARAMETERS, text);
    const [, folder, name] = /^(?:(.+)[/\\])?([^/\\]+)$/.exec(text) ?? [];
    if (extension && properties.destination && properties.name) Object.assign(args, { destination: folder, name });
    const format = FORMAT_OF_EXTENSION[extension ?? ""] ?? extension ?? "";
    if (properties.format?.enum?.includes(format)) args.format = format;
  }
  return args;
}

/** The choices that the request spells out, such as a format or a privilege. */
function fromChoices(sentence: string, command: Command, properties: Properties, needed: readonly string[]): Arguments {
  const spaced = (text: string): string => ` ${wordsOf(text).map(stem).join(" ")} `;
  const said = spaced(sentence.replace(/spreadsheet|workbook|xlsx/gi, "excel"));
  const isSaid = (choice: string): boolean =>
    !VAGUE_CHOICES.test(choice) && said.includes(spaced(choice)) && !spaced(command.name).includes(spaced(choice));
  const args: Arguments = {};
  for (const [key, { enum: choices = [] }] of Object.entries(properties)) {
    if (!needed.includes(key) && !CHOSEN_BY_A_WORD.test(key)) continue;
    const [choice, other] = choices.filter(isSaid);
    if (other === undefined) args[key] = choice;
  }
  return args;
}

/** Pieces of SQL and switches that the request spells out. */
function fromPhrases(request: string, affirmed: string, properties: Properties): Arguments {
  // A condition in plain words is the caller's to write. To drop it would widen the call.
  const where = CONDITION.exec(request)?.[1] ?? (/\w\s+where\s/i.test(request) ? "<condition>" : undefined);
  const isEmpty = /\b(?:without|no|ohne)\s+(?:(?:the|its|any)\s+)?(?:data|rows|daten)\b|structure only/i.test(request);
  const isFull = /\b(?:with|including|mit)\s+(?:(?:the|its|all)\s+)*(?:data|rows|daten)\b/i.test(affirmed);
  return {
    setClause: ASSIGNMENTS.exec(request)?.[1],
    [properties.whereClause ? "whereClause" : "where"]: where,
    connection: /\b[a-z\d][\w.-]{0,250}:\d{3,5}\b/i.exec(request)?.[0],
    createTable: /\b(?:new|neuen?) (?:table|tabelle)\b|\bcreate (?:a|the) table\b/i.test(affirmed) || undefined,
    structureOnly: isEmpty || undefined,
    includeData: isEmpty ? false : isFull || undefined,
    dryRun: /\b(?:dry.?run|preview|simulat|what would|probelauf|testlauf)/i.test(affirmed) || undefined,
  };
}

/** What a call cannot do without. A change also needs the names that all its examples give, lest a default widen it. */
function neededBy({ examples, effect, input }: Command): string[] {
  const { properties, required = [] } = jsonSchemaOf(input());
  const given = (key: string): number => examples.filter(({ args }) => key in args).length / (examples.length || 1);
  // Where a query may stand in for the table, neither is required, and yet one is needed.
  if (effect === "write-file" && properties.query && given("table") > 0) return [...required, "table"];
  // Two schemas both default to the connection's, and a schema is no counterpart of itself.
  if (properties.targetSchema && !properties.targetTable && !properties.table) return [...required, "targetSchema"];
  if (effect !== "write-db" && effect !== "admin") return required;
  const picksObjects = (key: string): boolean => (key === "schema" ? "object" in properties : namesSomething(key));
  return [...required, ...Object.keys(properties).filter((key) => picksObjects(key) && given(key) === 1)];
}

/** Leaves out the names that could make a call hit the wrong objects. */
function safeFor({ effect }: Command, names: readonly Named[], request: string): readonly Named[] {
  const wanted = names.filter(({ isExcepted }) => !isExcepted);
  if (effect !== "write-db" && effect !== "admin") return wanted;
  // A pattern would take in the exceptions too.
  if (/\b(?:except|excluding|but (?:not|keep)|apart from|other than|außer|ausser)\s/i.test(request))
    return wanted.filter(({ pattern }) => !pattern);
  // "Sync A with B" does not say which of them is overwritten.
  return names[1]?.before === "with" && /\bsync|\balign/i.test(request) ? [] : wanted;
}

/** The arguments that a request gives for a command, each valid by its schema, and a `<placeholder>` for the rest. */
export function argumentsFor(command: Command, request: string): Arguments {
  const { shape } = command.input();
  const all = jsonSchemaOf(command.input()).properties;
  // The form of the answer itself, as opposed to a file's, counts even where the tool list leaves it out.
  const isOffered = ([key]: [string, JsonSchema]): boolean =>
    !shape[key].meta()?.unlisted || (key === "output" && !all.filename);
  const properties = Object.fromEntries(Object.entries(all).filter(isOffered));
  const mentions = mentionsIn(request);
  const sentence = mentions.reduce((rest, { text }) => rest.replace(text, " "), request);
  // After "without" or "not", a word asks for its opposite.
  const affirmed = sentence.replace(/\b(?:without|not?|except|don't|never|ohne|nicht|keine?n?)\b[^,.;]*/gi, "");
  const names = namesIn(request, mentions);
  // The default, every column, would include those that are to be left out.
  const needed = [
    ...neededBy(command),
    ...(all.columns && names.some(({ isExcepted }) => isExcepted) ? ["columns"] : []),
  ];
  const sources = [
    fromChoices(affirmed, command, properties, needed),
    fromNumbers(sentence, properties),
    placeNames(safeFor(command, names, request), all, needed),
    fromMentions(mentions, properties),
    fromPhrases(request, affirmed, properties),
    // It searches by business words, which are the request's own.
    command.name === "findData" ? { query: request } : {},
  ];
  const args: Arguments = {};
  for (const [key, value] of sources.flatMap(Object.entries))
    if (value !== undefined && shape[key]?.safeParse(value).success) args[key] = value;
  for (const key of needed.filter((each) => each !== "table" || !args.query))
    args[key] ??= all[key]!.type === "array" ? [`<${key}>`] : `<${key}>`;
  return args;
}
