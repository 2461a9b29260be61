import { defineCommand, type Files, nodeCrypto, param, parameterError, sql } from "@hana-mcp/command";
import * as z from "zod";
import { script } from "../../shared/ddl.ts";
import { columnOf, describeTable, tableId } from "../../shared/describe-tables.ts";
import { labelOf } from "../../shared/label.ts";
import { reportParameters, withReport } from "../../shared/report.ts";
import { countRows, filterOf } from "../common/measure.ts";
import { LONG_TIMEOUT } from "../common/parameters.ts";
import { readRulesFile } from "../common/rules-file.ts";
import { assertIsTable } from "../common/sides.ts";
import { assertMaskable, MASK_TYPES, type Mask, maskStatement } from "./masks.ts";

type TypedMask = Omit<Mask, "column"> & { column: string };

function parseMasks(text: string): TypedMask[] {
  return (text.match(/(?:"[^"]*"|[^,;\n])+/g) ?? [])
    .filter((rule) => rule.trim())
    .map((rule) => {
      const colon = rule.lastIndexOf(":");
      const type = MASK_TYPES.find(
        (known) =>
          colon > 0 &&
          known ===
            rule
              .slice(colon + 1)
              .trim()
              .toLowerCase(),
      );
      if (!type)
        throw parameterError(
          `The rule ${rule.slice(0, 150)} has to be COLUMN:mask, with one of ${MASK_TYPES.join(", ")}.`,
        );
      return { column: rule.slice(0, colon).trim(), type };
    });
}

async function masksInFile(files: Files, path: string): Promise<TypedMask[]> {
  const text = await readRulesFile(files, path);
  try {
    const rules = z
      .record(z.string(), z.strictObject({ type: z.enum(MASK_TYPES), pattern: z.string().optional() }))
      .parse(JSON.parse(text));
    return Object.entries(rules).map(([column, { type, pattern }]) => ({ column, type, replacement: pattern }));
  } catch {
    throw parameterError(
      `${path} has to be JSON such as {"EMAIL": {"type": "hash"}}, with the types ${MASK_TYPES.join(", ")}.`,
    );
  }
}

export const dataMask = defineCommand({
  name: "dataMask",
  aliases: ["mask", "dataprivacy", "anonymize", "pii"],
  category: "data-tools",
  summary: "Overwrite sensitive values in a table for good, to anonymise a test copy.",
  notes: [
    "It destroys the original values for everyone. To hide data from a user, revoke SELECT or use HANA's column masks (ALTER TABLE … ADD MASK). To hide it from a model, start the server with --no-row-data.",
    "It only previews until dryRun is false, and then asks for confirmation. Backups and other copies keep the old values.",
    "redact writes a fixed text, or NULL into other types; hash a salted SHA-256; shuffle moves values between rows; truncate keeps two characters; pattern keeps only the shape.",
  ],
  tags: ["privacy", "anonymize", "test-data"],
  intents: [
    "anonymize personal data in a test copy",
    "overwrite e-mail addresses and names with fake values",
    "scramble customer data after a production refresh",
    "mask PII columns permanently",
    "pseudonymize a column with a hash",
    "remove real names before handing the database to developers",
    "make the QA system GDPR compliant",
    "shuffle salaries between employees in the copy",
    "redact credit card numbers in a table",
    "TDMS-style data scrambling",
    "Testdaten anonymisieren",
    "personenbezogene Daten in der Kopie unkenntlich machen",
    "mask the column EMAIL in PEOPLE",
    "show only part of a card or account number",
    "scramble names and e-mail addresses in the QA copy",
    "testers must not see real customer data",
    "replace IBANs and phone numbers with fake ones",
    "make the table GDPR safe before we hand it to the vendor",
    "black out the salary column",
    "personenbezogene Daten unkenntlich machen",
  ],
  useCases: ["Anonymise a copy of production for testing", "Pseudonymise a column so that it still joins"],
  related: ["tableCopy", "schemaClone", "generateTestData"],
  effect: "write-db",
  effectOf: ({ dryRun, output }) => (dryRun === false ? "write-db" : output === undefined ? "read" : "write-file"),
  long: true,
  input: () =>
    z.object({
      table: param.name("Table to overwrite"),
      schema: param.schema(),
      rules: z
        .string()
        .min(1)
        .max(100_000)
        .optional()
        .describe(`COLUMN:mask,COLUMN:mask with the masks ${MASK_TYPES.join(", ")}`),
      rulesFile: param
        .name('JSON such as {"EMAIL": {"type": "hash"}, "NAME": {"type": "replace", "pattern": "N.N."}}')
        .optional(),
      columns: param.names("Columns that take maskType"),
      maskType: z.enum(MASK_TYPES).default("redact").describe("The mask for columns"),
      replacement: z.string().max(5000).optional().describe("The value that the mask replace writes"),
      salt: z
        .string()
        .min(8)
        .max(1000)
        .optional()
        .describe("For hash: the same salt gives the same hashes in other tables. Default: a random one"),
      whereClause: param.fragment("Only the rows that meet this SQL condition"),
      ...reportParameters("Save the statement to this file, in place of running it; leave dryRun out"),
      timeout: param.timeout(LONG_TIMEOUT),
      dryRun: z.boolean().optional().describe("Only false overwrites the values; otherwise the statement is shown"),
    }),
  parameterAliases: { rf: "rulesFile", mt: "maskType", dr: "dryRun", where: "whereClause" },
  examples: [
    {
      title: "Preview a mask",
      args: { schema: "SALES_QA", table: "CUSTOMERS", rules: "EMAIL:hash,NAME:truncate" },
      expect: "The statement and the 500 rows that it would overwrite. Nothing changes.",
    },
    {
      title: "Anonymise a test copy",
      args: { schema: "SALES_QA", table: "CUSTOMERS", rules: "EMAIL:pattern,CREDIT_LIMIT:shuffle", dryRun: false },
      expect: "After a confirmation, 500 rows masked.",
      tips: ["Check the database that the confirmation names: this cannot be undone."],
    },
  ],
  presets: [
    {
      name: "pseudonymize",
      description: "Equal values stay equal, so joins and counts still work",
      parameters: { maskType: "hash" },
    },
    {
      name: "keep-distribution",
      description: "The same values in other rows, so totals stay right",
      parameters: { maskType: "shuffle" },
    },
  ],
  async run(args, { db, files }) {
    if (args.output !== undefined && args.dryRun !== undefined)
      throw parameterError("output saves the statement in place of running it, so leave dryRun out.", {
        next: [{ why: "Save the statement.", args: { dryRun: undefined } }],
      });
    const typed: TypedMask[] = [
      ...(args.rulesFile === undefined ? [] : await masksInFile(files, args.rulesFile)),
      ...parseMasks(args.rules ?? ""),
      ...(args.columns ?? []).map((column) => ({ column, type: args.maskType })),
    ];
    if (typed.length === 0) throw parameterError("Name the columns to mask, in columns, rules or rulesFile.");
    const table = await describeTable(db, args.schema, args.table);
    assertIsTable(table);
    const masks = typed.map(({ column, type, replacement }) => ({
      column: columnOf(table, column),
      type,
      replacement: replacement ?? (type === "replace" ? args.replacement : undefined),
    }));
    const names = masks.map(({ column }) => column.name);
    if (new Set(names).size < names.length) throw parameterError("A column is given more than one mask.");
    for (const mask of masks) assertMaskable(table, mask);
    const filter = filterOf(args.whereClause);
    const statement = maskStatement(table, masks, filter, args.salt ?? nodeCrypto().randomBytes(16).toString("hex"));
    const rows = await countRows(db, sql`${tableId(table)} ${sql.where(filter)}`);
    const report = {
      schema: table.schema,
      table: table.name,
      masks: masks.map(({ column, type }) => ({ column: column.name, type })),
    };
    if (args.dryRun !== false) {
      const warning =
        "Nothing was changed. A real run destroys these values for every user; to hide them instead, use grants, HANA's masks or --no-row-data.";
      const build = () => ({
        dryRun: true,
        ...report,
        rowsToMask: rows,
        statement: statement.render().trim(),
        warning,
      });
      return withReport(files, args, build, { text: () => script([statement]) });
    }
    await db.confirm({
      what: `overwrite ${names.join(", ")} in ${rows} rows of ${labelOf(table)} for good`,
      details: { rowsToMask: rows },
    });
    const { rowsAffected } = await db.write((session) => session.execute(statement));
    return { dryRun: false, ...report, rowsAffected };
  },
  nextSteps: ({ dryRun, schema, table }) => [
    dryRun && {
      why: "Make a copy to mask, and keep the original.",
      command: "tableCopy",
      args: { sourceSchema: schema, sourceTable: table, targetSchema: schema, targetTable: `${table}_MASKED` },
    },
    dryRun && { why: "Overwrite the values, if this is a test copy.", args: { dryRun: false, output: undefined } },
  ],
});
