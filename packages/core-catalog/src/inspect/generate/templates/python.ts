import { type Field, isRequired, type Language, lines, longestText, quoted, statementEntries } from "./model.ts";

const TYPES: [RegExp, string][] = [
  [/Int/, "int"],
  [/Decimal/, "Decimal"],
  [/Double/, "float"],
  [/Boolean/, "bool"],
  [/^Date$/, "date"],
  [/^Time$/, "time"],
  [/DateTime|Timestamp/, "datetime"],
  [/Binary|Vector/, "bytes"],
];

const typeOf = ({ kind, column }: Field): string =>
  `${TYPES.find(([pattern]) => pattern.test(kind))?.[1] ?? "str"}${column.nullable ? " | None" : ""}`;
const values = (fields: Field[], prefix: string): string => `[${fields.map(({ snake }) => prefix + snake).join(", ")}]`;

/** Python 3.10 on hdbcli. */
export const PYTHON: Language = {
  fileName: ({ className }) => `${className.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase()}.py`,
  file(parts, { fields }, wanted) {
    const used = (names: string[]): string[] =>
      names.filter((name) => fields.some((field) => typeOf(field).split(" ")[0] === name));
    const [moments, typed] = [used(["date", "datetime", "time"]), wanted.includes("type")];
    const imports = lines(
      wanted.includes("test") && ["import json", "import os"],
      typed && "from dataclasses import dataclass",
      typed && moments.length > 0 && `from datetime import ${moments.join(", ")}`,
      typed && used(["Decimal"]).length > 0 && "from decimal import Decimal",
      wanted.includes("test") && "\nfrom hdbcli import dbapi",
    );
    return [imports, ...parts].filter(Boolean).join("\n\n\n");
  },
  type: ({ className, comment, fields }) =>
    lines(
      comment && `# ${comment}`,
      "@dataclass",
      `class ${className}:`,
      fields.map((field) => `    ${field.snake}: ${typeOf(field)}${field.comment ? `  # ${field.comment}` : ""}`),
    ),
  mapper: ({ className, fields }) =>
    lines(
      `def from_row(row) -> ${className}:`,
      `    return ${className}(`,
      fields.map(({ snake, at }) => `        ${snake}=row[${at}],`),
      "    )",
    ),
  queries: (model) =>
    lines(statementEntries(model).map(([name, { text }]) => `${name.toUpperCase()}_SQL = ${quoted(text)}`)),
  repository({ className, keys, statements }) {
    const keyParameters = keys.map((key) => `${key.snake}: ${typeOf(key)}`).join(", ");
    const change = (name: "insert" | "update" | "remove", parameters: string, prefix: string): string | undefined =>
      statements[name] &&
      `\n    def ${name}(self, ${parameters}) -> bool:\n        return self._change(${name.toUpperCase()}_SQL, ${values(statements[name].fields, prefix)})`;
    const withCursor = (name: string, result: string): string =>
      `\n    def ${name}(self, sql, values):\n        with self._connection.cursor() as cursor:\n            cursor.execute(sql, values)\n            return ${result}`;
    return lines(
      `class ${className}Repository:`,
      "    def __init__(self, connection):\n        self._connection = connection",
      withCursor("_query", "[from_row(row) for row in cursor.fetchall()]"),
      statements.insert && withCursor("_change", "cursor.rowcount > 0"),
      `\n    def list(self, limit: int = 100, offset: int = 0) -> list[${className}]:\n        return self._query(LIST_SQL, [limit, offset])`,
      statements.find &&
        `\n    def find(self, ${keyParameters}) -> ${className} | None:\n        return next(iter(self._query(FIND_SQL, ${values(keys, "")})), None)`,
      change("insert", `item: ${className}`, "item."),
      change("update", `item: ${className}`, "item."),
      change("remove", keyParameters, ""),
    );
  },
  validation: ({ className, fields }) =>
    lines(
      `def problems_of(item: ${className}) -> list[str]:`,
      "    problems = []",
      fields
        .filter(isRequired)
        .map(({ snake }) => `    if item.${snake} is None:\n        problems.append("${snake} is required")`),
      fields
        .filter(longestText)
        .map(
          (field) =>
            `    if len(item.${field.snake} or "") > ${longestText(field)}:\n        problems.append("${field.snake} is longer than ${longestText(field)}")`,
        ),
      "    return problems",
    ),
  test: ({ className, keys, statements }) =>
    lines(
      "def test_reads_valid_rows():",
      '    connection = dbapi.connect(**json.loads(os.environ["HANA_CONNECTION"]), autocommit=False)',
      "    try:",
      `        repository = ${className}Repository(connection)`,
      "        items = repository.list(5)",
      '        assert items, "the table has no rows to test with"',
      "        for item in items:",
      "            assert problems_of(item) == []",
      statements.find && `            assert repository.find(${values(keys, "item.").slice(1, -1)}) == item`,
      statements.update && "            assert repository.update(item)",
      "    finally:\n        connection.rollback()\n        connection.close()",
    ),
};
