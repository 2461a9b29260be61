import { rate } from "../thresholds.ts";

export interface Operator {
  OPERATOR_ID: number;
  PARENT_OPERATOR_ID: number | null;
  OPERATOR_NAME: string;
  SCHEMA_NAME: string | null;
  TABLE_NAME: string | null;
  TABLE_SIZE: number | null;
  OUTPUT_SIZE: number | null;
  SUBTREE_COST: number | null;
  DETAILS: string | null;
}

export interface Costliest {
  operatorId: number;
  operator: string;
  /** Its own share of the plan's cost, or of its rows where HANA gives no cost for each operator. */
  percent: number;
  /** The rows that it looks at; for a nested loop, the pairs. */
  rows: number;
  tables: { schema: string | null; table: string }[];
}

/** By operator name; the first that matches applies. */
const ADVICE: [RegExp, string][] = [
  [
    /NESTED LOOP|CROSS|PRODUCT/,
    "It compares every row of one side with every row of the other. Join on an equality of columns of the same type, with no function or OR around it.",
  ],
  [
    /JOIN/,
    "Filter or aggregate each side before the join, and check that the join columns have one type and are unique on one side.",
  ],
  [/REMOTE/, "The rows come from another system. Filter in a way that can be passed on to it, or replicate the table."],
  [/ORDER BY|SORT|WINDOW/, "Sort fewer and narrower rows: filter first, or add a LIMIT."],
  [
    /GROUP|AGGR|DISTINCT/,
    "Filter before grouping, group by fewer columns, and drop a DISTINCT that only hides a join's repeats.",
  ],
  [/UNION/, "Put the filters into each branch, and use UNION ALL where repeats cannot occur."],
  [
    /FILTER|HAVING/,
    "The filter runs after the rows are read. Compare the bare column with a value, with no function or cast, so that it can run in the scan.",
  ],
  [
    /SCAN|TABLE|SEARCH/,
    "Read less: select only the columns needed and filter on a key, an indexed or a partitioning column. An index helps only where few rows match.",
  ],
];

/** Says which operator costs most by itself, and what to try. */
export function adviseOn(operators: readonly Operator[]): { summary: string; costliest?: Costliest; advice: string[] } {
  const byParent = new Map<number | null, Operator[]>();
  for (const operator of operators)
    byParent.set(operator.PARENT_OPERATOR_ID, [...(byParent.get(operator.PARENT_OPERATOR_ID) ?? []), operator]);
  const childrenOf = ({ OPERATOR_ID }: Operator): Operator[] => byParent.get(OPERATOR_ID) ?? [];
  const subtreeOf = (operator: Operator): Operator[] => [operator, ...childrenOf(operator).flatMap(subtreeOf)];
  const rowsOf = (operator: Operator): number => {
    const inputs = childrenOf(operator).map((child) => child.OUTPUT_SIZE ?? 0);
    const pairs =
      operator.OPERATOR_NAME.includes("NESTED LOOP") && inputs.length > 1 ? inputs.reduce((a, b) => a * b) : 0;
    return Math.round(Math.max(pairs, operator.TABLE_SIZE ?? 0, operator.OUTPUT_SIZE ?? 0, ...inputs));
  };
  // The column engine gives one cost for a whole search, which says nothing of the operators in it.
  const costed = operators.every(({ SUBTREE_COST }) => SUBTREE_COST !== null);
  const ownCost = (operator: Operator): number =>
    Math.max(
      childrenOf(operator).reduce((cost, child) => cost - child.SUBTREE_COST!, operator.SUBTREE_COST!),
      0,
    );
  const weights = operators.map(costed ? ownCost : rowsOf);
  // Of equals, the deepest is where the rows arise.
  const at = weights.lastIndexOf(Math.max(...weights));
  const worst = operators[at];
  if (!worst) return { summary: "HANA returned no plan for this statement.", advice: [] };
  const read = subtreeOf(worst).filter(({ TABLE_NAME }) => TABLE_NAME);
  const tables = [
    ...new Map(
      read.map(({ SCHEMA_NAME, TABLE_NAME }) => [
        `${SCHEMA_NAME}.${TABLE_NAME}`,
        { schema: SCHEMA_NAME, table: TABLE_NAME! },
      ]),
    ).values(),
  ];
  const percent = Math.round((100 * weights[at]!) / (weights.reduce((a, b) => a + b) || 1));
  const costliest = {
    operatorId: worst.OPERATOR_ID,
    operator: worst.OPERATOR_NAME,
    percent,
    rows: rowsOf(worst),
    tables: tables.slice(0, 10),
  };
  const over = tables.length
    ? ` over ${tables
        .slice(0, 4)
        .map(({ table }) => table)
        .join(", ")}`
    : "";
  const size = rate("planRows", costliest.rows) === "healthy" ? "" : " That is very many.";
  return {
    summary: `${worst.OPERATOR_NAME}${over} (operator ${worst.OPERATOR_ID}) costs most: ${percent}% of the estimated ${costed ? "cost" : "rows"}, looking at about ${costliest.rows} rows.${size}`,
    costliest,
    advice: [worst, ...operators.filter((other) => other !== worst && rate("planRows", rowsOf(other)) !== "healthy")]
      .slice(0, 3)
      .flatMap(({ OPERATOR_NAME, OPERATOR_ID }) => {
        const advice = ADVICE.find(([name]) => name.test(OPERATOR_NAME))?.[1];
        return advice ? `${OPERATOR_NAME} (operator ${OPERATOR_ID}): ${advice}` : [];
      }),
  };
}
