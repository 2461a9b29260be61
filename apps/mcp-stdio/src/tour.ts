import type { Call, SuggestedCall } from "@hana-mcp/command";
import type { ErrorReport } from "@hana-mcp/runtime";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { renderResult } from "./run/render.ts";
import { VERSION } from "./start.ts";

const QUICK_START: SuggestedCall[] = [
  { why: "Which database is this?", tool: "hana_status", arguments: {} },
  { why: "Which schemas are there?", tool: "hana_schemas", arguments: {} },
  { why: "What is in SALES?", tool: "hana_tables", arguments: { schema: "SALES" } },
  { why: "What does an order look like?", tool: "hana_inspect_table", arguments: { schema: "SALES", table: "ORDERS" } },
];

const MISSPELT_QUERY: SuggestedCall = {
  why: "Revenue by status, with a slip in the table's name.",
  tool: "hana_query_simple",
  arguments: {
    query: "SELECT STATUS, COUNT(*) AS N, SUM(TOTAL) AS REVENUE FROM SALES.ORDRES GROUP BY STATUS ORDER BY STATUS",
  },
};

const print = (text: string): void => void process.stdout.write(`${text}\n`);

/** A real MCP client starts this server on the sandbox, and prints each call and its answer. */
export async function tour(): Promise<void> {
  const client = new Client({ name: "tour", version: VERSION });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [...process.execArgv, process.argv[1]!, "--demo"] }),
  );
  async function call({ tool, arguments: args }: Call): Promise<{ error?: ErrorReport; nextSteps?: SuggestedCall[] }> {
    const { content } = await client.callTool({ name: tool, arguments: args });
    return JSON.parse((content as { text: string }[])[0]!.text);
  }
  async function show(step: SuggestedCall): Promise<ErrorReport | undefined> {
    print(`\n# ${step.why}\n> ${step.tool} ${JSON.stringify(step.arguments)}`);
    const answer = await call(step);
    print(
      answer.error
        ? `${answer.error.category}: ${answer.error.message}\n${answer.error.causes[0] ?? ""}`
        : renderResult(answer, false),
    );
    return answer.error;
  }
  try {
    for (const step of QUICK_START) if (await show(step)) throw new Error(`${step.tool} failed.`);
    const [repaired] = (await show(MISSPELT_QUERY))?.suggestions ?? [];
    if (!repaired || (await show(repaired))) throw new Error("The query was not repaired.");
  } finally {
    await client.close();
  }
}
