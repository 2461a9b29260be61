import { type Arguments, type Command, type JsonSchema, jsonSchemaOf } from "@hana-mcp/command";
import { stem, wordsOf } from "@hana-mcp/search-index";
import { type Mention, mentionsIn } from "./mentions.ts";
import { namesIn } from "./names.ts";
import { placeNames } from "./place-names.ts";

type Properties = Record<string, JsonSchema>;

const FILE_PARAMETERS = ["filename", "backupFile", "file", "path", "output", "rulesFile"];
const FOLDER_PARAMETERS = ["folder", "directory", "destination", "path"];
const FORMAT_OF_EXTENSION: Record<string, string> = { xlsx: "excel", xls: "excel", md: "markdown", ndjson: "jsonl" };
/** A choice of these is a common word more often than it is meant. */
const VAGUE_CHOICES =
  /^(all|auto|both|none|table|tbl|text|name|order|summary|list|status|data|default|schema|user|sql)$/i;

const changesDatabase = ({ effect }: Command): boolean => effect === "write-db" || effect === "admin";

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
    const format = FORMAT_OF_EXTENSION[extension ?? ""] ?? extension ?? "";
    if (properties.format?.enum?.includes(format)) args.format = format;
  }
  return args;
}

function fromNumbers(request: string, properties: Properties): Arguments {
  const numberIn = (pattern: RegExp): number | undefined => {
    const digits = pattern.exec(request)?.[1];
    return digits === undefined ? undefined : Number(digits.replace(/[.,]/g, ""));
  };
  const count = numberIn(/\b(\d{1,3}(?:[.,]\d{3})+|\d+) (?:\w+ ){0,2}?(?:rows|records|lines|zeilen|datensätze)\b/i);
  const top =
    numberIn(
      /\b(?:top|first|last|latest|ersten|letzten) (\d+)\b(?! ?(?:sec|min|hour|day|week|month|digit|char|tag|stund))/i,
    ) ?? numberIn(/\b(\d+) (?:\w+est|most|\w+sten)\b/i);
  const [minutes, weeks] = [numberIn(/\b(\d+) ?min/i), numberIn(/\b(\d+) (?:weeks?|wochen)/i)];
  return {
    rows: count,
    limit: top ?? (properties.table && properties.cursor && !properties.rows ? count : undefined),
    days: numberIn(/\b(\d+) (?:days?|tagen?)\b/i) ?? (weeks && weeks * 7),
    duration: numberIn(/\b(\d+) ?se[ck]/i) ?? (minutes && minutes * 60),
  };
}

/** The choices that the request spells out, such as a format or a privilege. */
function fromChoices(sentence: string, command: Command, properties: Properties, needed: readonly string[]): Arguments {
  const spaced = (text: string): string => ` ${wordsOf(text).map(stem).join(" ")} `;
  const said = spaced(sentence.replace(/spreadsheet|workbook|xlsx/gi, "excel"));
  const isSaid = (choice: string): boolean =>
    !VAGUE_CHOICES.test(choice) && said.includes(spaced(choice)) && !spaced(command.name).includes(spaced(choice));
  const args: Arguments = {};
  for (const [key, { enum: choices = [] }] of Object.entries(properties)) {
    // A word in passing never chooses what a change does.
    if (changesDatabase(command) && !needed.includes(key) && key !== "format") continue;
    const [choice, other] = choices.filter(isSaid);
    if (other === undefined) args[key] = choice;
  }
  return args;
}

/** What a call cannot do without. A change also needs whatever all its examples give, lest a default widen it. */
function neededBy(command: Command): string[] {
  const { examples } = command;
  const { properties, required = [] } = jsonSchemaOf(command.input());
  const isAlwaysGiven = (key: string): boolean => examples.length > 0 && examples.every(({ args }) => key in args);
  const names = Object.keys(properties).filter((key) => properties[key]!.type === "string" && !properties[key]!.enum);
  return [...required, ...(changesDatabase(command) ? names.filter(isAlwaysGiven) : [])];
}

/** The arguments that a request gives for a command, each valid by its schema, and a `<placeholder>` for the rest. */
export function argumentsFor(command: Command, request: string): Arguments {
  const { shape } = command.input();
  const isOffered = ([key]: [string, JsonSchema]): boolean => !shape[key].meta()?.unlisted;
  const all = jsonSchemaOf(command.input()).properties;
  const properties = Object.fromEntries(Object.entries(all).filter(isOffered));
  const mentions = mentionsIn(request);
  const sentence = mentions.reduce((rest, { text }) => rest.replace(text, " "), request);
  // After "without" or "not", a word asks for its opposite.
  const affirmed = sentence.replace(/\b(?:without|not?|except|don't|never|ohne|nicht|keine?n?)\b[^,.;]*/gi, "");
  const needed = neededBy(command);
  const sources = [
    fromChoices(affirmed, command, properties, needed),
    fromNumbers(sentence, properties),
    placeNames(namesIn(request, mentions), all, needed),
    fromMentions(mentions, properties),
    { dryRun: /\b(?:dry.?run|preview|simulat|what would|probelauf|testlauf)/i.test(affirmed) || undefined },
  ];
  const args: Arguments = {};
  for (const [key, value] of sources.flatMap(Object.entries))
    if (value !== undefined && shape[key]?.safeParse(value).success) args[key] = value;
  for (const key of needed) args[key] ??= all[key]!.type === "array" ? [`<${key}>`] : `<${key}>`;
  return args;
}
