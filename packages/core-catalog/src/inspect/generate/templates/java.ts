import {
  type Field,
  isRequired,
  type Language,
  lines,
  longestText,
  type Model,
  quoted,
  statementEntries,
} from "./model.ts";

const TYPES: Record<string, string> = {
  UInt8: "Short",
  Int16: "Short",
  Integer: "Integer",
  Int64: "Long",
  Decimal: "BigDecimal",
  Double: "Double",
  Boolean: "Boolean",
  Date: "LocalDate",
  Time: "LocalTime",
  DateTime: "LocalDateTime",
  Timestamp: "LocalDateTime",
  Binary: "byte[]",
  LargeBinary: "byte[]",
  Vector: "byte[]",
};

const typeOf = ({ kind }: Field): string => TYPES[kind] ?? "String";
const declared = (fields: Field[], annotation = ""): string =>
  fields.map((field) => `${annotation}${typeOf(field)} ${field.name}`).join(", ");
const names = (fields: Field[]): string => fields.map(({ name }) => name).join(", ");
const getters = (fields: Field[], from = "item"): string => fields.map(({ name }) => `${from}.${name}()`).join(", ");
const outer = ({ className }: Model): string => `${className.replace(/Row$/, "")}Data`;

/** Java 17 on JDBC. One file holds one class, so the parts are its members. */
export const JAVA: Language = {
  fileName: (model) => `${outer(model)}.java`,
  file: (parts, model, wanted) =>
    lines(
      ["java.math.BigDecimal", "java.sql.*", "java.time.*", "java.util.*"].map((name) => `import ${name};`),
      wanted.includes("repository") && "import javax.sql.DataSource;",
      wanted.includes("test") && ["import org.junit.jupiter.api.Assertions;", "import org.junit.jupiter.api.Test;"],
      wanted.includes("spring") &&
        ["http.*", "web.bind.annotation.*", "web.server.ResponseStatusException"].map(
          (name) => `import org.springframework.${name};`,
        ),
      `\npublic class ${outer(model)} {`,
      parts.join("\n\n").replace(/^(?=.)/gm, "  "),
      "}",
    ),
  type: ({ className, comment, fields }) =>
    lines(
      comment && `/** ${comment} */`,
      `public record ${className}(`,
      fields.map(
        (field, at) =>
          `    ${declared([field])}${at < fields.length - 1 ? "," : ""}${field.comment ? ` // ${field.comment}` : ""}`,
      ),
      ") {}",
    ),
  mapper: ({ className, fields }) =>
    lines(
      `public static ${className} fromRow(ResultSet row) throws SQLException {`,
      `  return new ${className}(`,
      `${fields.map((field) => `      row.getObject(${field.at + 1}, ${typeOf(field)}.class)`).join(",\n")});`,
      "}",
    ),
  queries: (model) =>
    lines(
      statementEntries(model).map(
        ([name, { text }]) => `public static final String ${name.toUpperCase()} = ${quoted(text)};`,
      ),
    ),
  repository({ className, keys, statements }) {
    const change = (
      name: "insert" | "update" | "remove",
      parameters: string,
      bound: (fields: Field[]) => string,
    ): string | undefined =>
      statements[name] &&
      `\n  public boolean ${name}(${parameters}) throws SQLException {\n    return change(${name.toUpperCase()}, ${bound(statements[name].fields)});\n  }`;
    const running = (head: string, ...body: string[]): string =>
      lines(
        `\n  private ${head}(String sql, Object... values) throws SQLException {`,
        "    try (Connection connection = source.getConnection(); PreparedStatement statement = connection.prepareStatement(sql)) {",
        "      for (int at = 0; at < values.length; at++) statement.setObject(at + 1, values[at]);",
        body.map((line) => `      ${line}`),
        "    }\n  }",
      );
    return lines(
      "public static class Repository {\n  private final DataSource source;\n",
      "  public Repository(DataSource source) {\n    this.source = source;\n  }",
      running(
        `List<${className}> query`,
        `List<${className}> items = new ArrayList<>();`,
        "ResultSet rows = statement.executeQuery();",
        "while (rows.next()) items.add(fromRow(rows));",
        "return items;",
      ),
      statements.insert && running("boolean change", "return statement.executeUpdate() > 0;"),
      `\n  public List<${className}> list(int limit, int offset) throws SQLException {\n    return query(LIST, limit, offset);\n  }`,
      statements.find &&
        `\n  public Optional<${className}> find(${declared(keys)}) throws SQLException {\n    return query(FIND, ${names(keys)}).stream().findFirst();\n  }`,
      change("insert", `${className} item`, getters),
      change("update", `${className} item`, getters),
      change("remove", declared(keys), names),
      "}",
    );
  },
  validation: ({ className, fields }) =>
    lines(
      `public static List<String> problemsOf(${className} item) {`,
      "  List<String> problems = new ArrayList<>();",
      fields.filter(isRequired).map(({ name }) => `  if (item.${name}() == null) problems.add("${name} is required");`),
      fields
        .filter(longestText)
        .map(
          (field) =>
            `  if (item.${field.name}() != null && item.${field.name}().length() > ${longestText(field)}) problems.add("${field.name} is longer than ${longestText(field)}");`,
        ),
      "  return problems;\n}",
    ),
  test: ({ className, keys, statements }) =>
    lines(
      "@Test\nvoid readsValidRows() throws SQLException {",
      "  var source = new com.sap.db.jdbcext.HanaDataSource();",
      '  source.setUrl(System.getenv("HANA_JDBC_URL"));',
      "  var repository = new Repository(source);",
      `  List<${className}> items = repository.list(5, 0);`,
      '  Assertions.assertFalse(items.isEmpty(), "the table has no rows to test with");',
      "  for (var item : items) {",
      "    Assertions.assertEquals(List.of(), problemsOf(item));",
      statements.find && `    Assertions.assertTrue(repository.find(${getters(keys)}).isPresent());`,
      "  }\n}",
    ),
};

export function springController({ className, fields, keys, statements }: Model): string {
  const path = `("/${keys.map(({ name }) => `{${name}}`).join("/")}")`;
  const inPath = declared(keys, "@PathVariable ");
  const method = (mapping: string, signature: string, ...body: string[]): string =>
    lines(
      "",
      `  @${mapping}`,
      `  public ${signature} throws SQLException {`,
      body.map((line) => `    ${line}`),
      "  }",
    );
  const checked = [
    "var problems = problemsOf(item);",
    'if (!problems.isEmpty()) throw new ResponseStatusException(HttpStatus.BAD_REQUEST, String.join("; ", problems));',
  ];
  const orMissing = (call: string): string =>
    `if (!repository.${call}) throw new ResponseStatusException(HttpStatus.NOT_FOUND);`;
  const merged = fields
    .map((field) => (keys.includes(field) ? field.name : getters([field], "requestBody")))
    .join(", ");
  return lines(
    "// Secure these routes with your own Spring Security rules.",
    `@RestController\n@RequestMapping("/${className.replace(/Row$/, "").toLowerCase()}")\npublic static class Controller {`,
    "  private final Repository repository;\n\n  public Controller(DataSource source) {\n    this.repository = new Repository(source);\n  }",
    method(
      "GetMapping",
      `List<${className}> list(@RequestParam(defaultValue = "100") int limit, @RequestParam(defaultValue = "0") int offset)`,
      "return repository.list(Math.min(limit, 1000), offset);",
    ),
    statements.find &&
      method(
        `GetMapping${path}`,
        `ResponseEntity<${className}> find(${inPath})`,
        `return ResponseEntity.of(repository.find(${names(keys)}));`,
      ),
    statements.insert &&
      method("PostMapping", `void insert(@RequestBody ${className} item)`, ...checked, "repository.insert(item);"),
    statements.update &&
      method(
        `PutMapping${path}`,
        `void update(${inPath}, @RequestBody ${className} requestBody)`,
        `var item = new ${className}(${merged});`,
        ...checked,
        orMissing("update(item)"),
      ),
    statements.remove && method(`DeleteMapping${path}`, `void remove(${inPath})`, orMissing(`remove(${names(keys)})`)),
    "}",
  );
}
