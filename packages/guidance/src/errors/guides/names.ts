import { type ErrorGuide, run, SEE_COLUMNS, SEE_PRIVILEGES } from "./guide.ts";

const LETTER_CASE = "A name that was created in double quotes keeps its letter case.";
const findObject = run("objects", "Look for the name in every schema.", { schema: "*", object: "<object>" });

export const names: readonly ErrorGuide[] = [
  {
    codes: [259, 321],
    category: "TABLE_NOT_FOUND",
    wording: /invalid (table|view) name|could not find table/i,
    issue: "Invalid table name",
    causes: [
      LETTER_CASE,
      "A name with no schema before it is sought in the current schema.",
      "The catalog hides objects on which this user has no privilege.",
    ],
    fix: 'Write "SCHEMA"."Name", each part in its own quotes and spelt as the catalog has it.',
    steps: [
      run("objects", "Look for the name in every schema.", { schema: "*", object: "<table>" }),
      run("tables", "List the tables that are there.", { schema: "<schema>" }),
      run("status", "See the current schema."),
    ],
    prevention: "Name the schema in SQL, or set schema in the connection.",
  },
  {
    codes: [260],
    category: "COLUMN_NOT_FOUND",
    wording: /invalid column name/i,
    issue: "Invalid column name",
    causes: [
      LETTER_CASE,
      "Text goes in single quotes; double quotes make a name.",
      "WHERE and GROUP BY cannot use an alias of the select list.",
    ],
    fix: "Spell the column as the catalog has it. Repeat an alias's expression, or select from a subquery.",
    steps: [SEE_COLUMNS],
    prevention: "Read a table's columns before you write a query.",
  },
  {
    codes: [362],
    category: "SCHEMA_NOT_FOUND",
    wording: /invalid schema name/i,
    issue: "Invalid schema name",
    causes: [LETTER_CASE, "The schema may be in another tenant, or be an HDI container's, whose name is generated."],
    fix: "Take the name from the list of schemas. Put a name that holds a dot in double quotes.",
    steps: [run("schemas", "List every schema.", { all: true }), run("status", "See which database this is.")],
    prevention: "In a project, leave the schema out: the connection has it.",
  },
  {
    codes: [328],
    wording: /invalid name of function or procedure/i,
    issue: "Unknown function or procedure",
    causes: [
      "HANA has no function or procedure of this name, or it is in another schema.",
      "It may be another database's: HANA has IFNULL, STRING_AGG, ADD_DAYS, DAYS_BETWEEN and TO_VARCHAR.",
    ],
    fix: "Use HANA's function, or put the routine's schema before its name.",
    steps: [findObject],
    prevention: "Check each function when you port SQL from another database.",
  },
  {
    codes: [397, 261, 313, 315],
    wording: /invalid (object|index|synonym) name|invalid sequence/i,
    issue: "Unknown index, sequence, synonym or other object",
    causes: ["The object is in another schema, is of another type, or has been dropped.", LETTER_CASE],
    fix: "Name it with its schema, as the catalog spells it.",
    steps: [findObject],
    prevention: "Have scripts check that an object exists before they change it.",
  },
  {
    codes: [332, 389],
    wording: /invalid (user|role) name/i,
    issue: "Unknown user or role",
    causes: [
      "Each tenant has its own users and roles.",
      "A role that belongs to a schema, as an HDI role does, needs that schema before its name.",
    ],
    fix: "Take the name from the list.",
    steps: [run("users", "List the users."), run("roles", "List the roles.")],
    prevention: "Create users and roles before the grants that name them.",
  },
  {
    codes: [288, 289, 322, 324, 329, 330, 331, 386, 388],
    wording: /cannot use duplicate \w+|name already exists/i,
    issue: "The name is taken",
    causes: ["An object of this name exists, perhaps from an earlier run of the same script."],
    fix: "Choose another name, or use CREATE OR REPLACE for a view or a routine. Look at a table before you drop it.",
    steps: [findObject],
    prevention: "Write scripts so that they can run twice. DDL commits, so one that fails leaves its first objects.",
  },
  {
    codes: [391, 430, 459, 465],
    wording: /invalidated (view|procedure|function|trigger)/i,
    issue: "The view or routine is invalid",
    causes: ["An object that it uses was dropped or changed, or its owner lost a privilege on one."],
    fix: "Restore what it uses, or create it anew to match.",
    steps: [
      run("dependencies", "See what it uses.", { schema: "<schema>", object: "<object>", direction: "outgoing" }),
      SEE_PRIVILEGES,
    ],
    prevention: "Follow the workflow impact-analysis before you change a table.",
  },
  {
    codes: [417, 419],
    wording: /can.?t drop (without CASCADE|with RESTRICT)/i,
    issue: "Other objects depend on it",
    causes: ["It holds or is used by other objects, which would go with it."],
    fix: "Deal with each of them first. CASCADE drops them all, with their data.",
    steps: [
      run("dependencies", "See what uses it.", { schema: "<schema>", object: "<object>", direction: "incoming" }),
    ],
    prevention: "Follow the workflow retire-table.",
  },
];
