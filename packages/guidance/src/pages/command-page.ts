import { type Command, type Effect, type JsonSchema, jsonSchemaOf } from "@hana-mcp/command";

const EFFECT_TEXT: Record<Effect, string> = {
  read: "It only reads.",
  "write-file": "It can write files.",
  "write-db": "It can change the database, which needs `--allow-write`.",
  admin: "It can administer the system, which needs `--allow-admin`.",
};

const code = (text: string): string => `\`${text}\``;
/** Outside code, Markdown would take `<name>` for a tag and `*` for emphasis. */
const prose = (text: string): string => text.replace(/(`[^`]*`)|[<*]/g, (sign, span?: string) => span ?? `\\${sign}`);
const bullets = (items: readonly string[] = []): string => items.map((item) => `- ${prose(item)}`).join("\n");
const labelled = (label: string, items: readonly string[] = []): string =>
  items.length ? ` ${label}: ${items.map(code).join(", ")}.` : "";

export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => prose(cell).replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
  return rows.length ? [header, header.map(() => "---"), ...rows].map(line).join("\n") : "";
}

function typeOf({ type = "string", enum: choices, items }: JsonSchema): string {
  return choices?.map(code).join(", ") ?? (items ? `list of ${typeOf(items)}` : type);
}

function parameterTable({ input, parameterAliases = {} }: Command): string {
  const { properties, required = [] } = jsonSchemaOf(input());
  const rows = Object.entries(properties).map(([name, schema]) => [
    [name, ...Object.keys(parameterAliases).filter((alias) => parameterAliases[alias] === name)].map(code).join(", "),
    typeOf(schema),
    required.includes(name) ? "required" : schema.default === undefined ? "" : code(JSON.stringify(schema.default)),
    schema.description ?? "",
  ]);
  return markdownTable(["Parameter", "Type", "Default", "Meaning"], rows);
}

/** A command's reference page. `level` is that of its heading. */
export function commandPage(command: Command, level = 1): string {
  const { name, summary, category, effect, toolName, aliases, tags, related, examples, presets = [] } = command;
  const section = (title: string, body: string): string => body && `${"#".repeat(level + 1)} ${title}\n\n${body}`;
  const shown = examples.map(({ title, args, expect, tips = [] }) =>
    [`**${prose(title)}**`, `\`\`\`json\n${JSON.stringify(args)}\n\`\`\``, prose([expect, ...tips].join(" "))].join(
      "\n\n",
    ),
  );
  const blocks = [
    `${"#".repeat(level)} ${name}`,
    prose(summary),
    `${EFFECT_TEXT[effect]}${labelled("Tool", [toolName])}${labelled("Aliases", aliases)}${labelled("Category", [category])}${labelled("Tags", tags)}${labelled("Related", related)}`,
    bullets(command.notes),
    section("Use cases", bullets(command.useCases)),
    section("Parameters", parameterTable(command)),
    section("Not taken", bullets(Object.entries(command.refused ?? {}).map(([key, why]) => `${code(key)}: ${why}`))),
    section("Examples", shown.join("\n\n")),
    section(
      "Presets",
      markdownTable(
        ["Preset", "When", "Sets"],
        presets.map((preset) => [code(preset.name), preset.description, code(JSON.stringify(preset.parameters))]),
      ),
    ),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
