import { type ErrorGuide, run, SEE_COLUMNS, TABLE } from "./guide.ts";

const tryQuery = run("querySimple", "Try the corrected query.", { query: "<correctedQuery>" });
const seeRoutine = run("inspectProcedure", "Read the procedure's parameters and source.", {
  schema: "<schema>",
  procedure: "<procedure>",
});

export const statements: readonly ErrorGuide[] = [
  {
    codes: [257],
    wording: /sql syntax error|incorrect syntax near/i,
    issue: "SQL syntax error",
    causes: [
      "HANA needs FROM in every SELECT (use FROM DUMMY), takes 'text' in single quotes and \"names\" in double quotes, and has neither :: nor ILIKE.",
      "A name that is a reserved word, or holds a slash, a dot or ::, needs double quotes.",
    ],
    fix: "Look at the word that the message names, and at the one before it.",
    steps: [tryQuery],
    prevention: "Send one statement at a time, and bind values with ?.",
  },
  {
    codes: [7, 458],
    wording: /feature not supported/i,
    issue: "Feature not supported",
    causes: [
      "The statement is not allowed for this kind of object or session, such as a write to a join view or in a read-only transaction.",
      "HANA Cloud lacks some features of HANA on premise, and an older version lacks newer ones.",
    ],
    fix: "The text after the colon names the feature. Write the statement without it.",
    steps: [run("status", "See the platform and version."), run("features", "List the features of this database.")],
    prevention: "Develop on the platform and version that you deploy to.",
  },
  {
    codes: [268],
    wording: /column ambiguously defined/i,
    issue: "Ambiguous column",
    causes: ["Two tables have a column of this name. Put the table's alias before it."],
    fix: "Write O.ID in place of ID, and give each column of a subquery a name of its own.",
    steps: [tryQuery],
    prevention: "In a join, name the table of every column, and avoid SELECT *.",
  },
  {
    codes: [277, 276],
    wording: /not a GROUP BY expression|missing aggregation or grouping|invalid in the select list/i,
    issue: "A column is neither grouped nor aggregated",
    causes: ["Every selected column has to be in GROUP BY or inside an aggregate."],
    fix: "Add the column to GROUP BY, or use a window function such as SUM(x) OVER (PARTITION BY y) to keep the rows.",
    steps: [tryQuery],
    prevention: "Repeat each selected expression in GROUP BY exactly.",
  },
  {
    codes: [266, 264],
    wording: /(inconsistent|invalid) datatype/i,
    issue: "The types do not fit together",
    causes: [
      "The sides of a comparison, CASE or UNION have types that do not convert.",
      "A LOB column cannot be compared, sorted, grouped or made DISTINCT.",
    ],
    fix: "Convert one side with CAST, or with a function such as TO_NVARCHAR or TO_DATE.",
    steps: [SEE_COLUMNS],
    prevention: "Give columns that are joined the same type.",
  },
  {
    codes: [270, 269],
    wording: /not enough values|too many values/i,
    issue: "The values do not match the columns in number",
    causes: [
      "An INSERT with no column list needs a value for every column, and the table may have gained or lost one.",
    ],
    fix: "List the columns, with one value for each.",
    steps: [SEE_COLUMNS],
    prevention: "Always list the columns of an INSERT.",
  },
  {
    codes: [316, 1281],
    wording: /wrong number (of arguments|or types of parameters)/i,
    issue: "Wrong arguments for a function or procedure",
    causes: ["An argument is missing or is one too many. A CALL needs a ? for each OUT parameter."],
    fix: "Match the call to the routine's parameters. callProcedure takes them by name.",
    steps: [seeRoutine],
    prevention: "Pass arguments by name, as NAME => value.",
  },
  {
    codes: [340, -20_013, -20_014],
    wording: /not all variables bound|unbound parameter|too (many|few) parameters/i,
    issue: "The parameters do not match the ? marks",
    causes: ["Each ? needs one value, in order. A ? inside quotes is text, and none can stand for a name."],
    fix: "Pass as many values in parameters as the statement has marks.",
    steps: [run("examples", "See a query with parameters.", { command: "querySimple" })],
    prevention: "Build a statement and its list of values in one place.",
  },
  {
    codes: [305, 1300],
    wording: /single-row query returns more|more than requested number of rows/i,
    issue: "More than one row where one is expected",
    causes: ["A subquery that stands for one value, or a SELECT INTO, found several rows."],
    fix: "Complete its condition (in an ABAP table, MANDT too), aggregate it, or use IN or a join.",
    steps: [run("duplicateDetection", "See which values repeat.", { ...TABLE, checkColumns: "<columns>" })],
    prevention: "Put a unique constraint on what has to be unique.",
  },
  {
    codes: [1299],
    wording: /no data found/i,
    issue: "SELECT INTO found no row",
    causes: ["In SQLScript, SELECT INTO fails if its query returns nothing."],
    fix: "Give it a default, as in SELECT x INTO v DEFAULT NULL FROM …, or declare a handler for code 1299.",
    steps: [seeRoutine],
    prevention: "Test procedures with keys that do not exist.",
  },
];
