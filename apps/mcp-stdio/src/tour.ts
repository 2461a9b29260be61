import { type Call, type Cell, type SuggestedCall, tableOf } from "@hana-mcp/command";
import type { ErrorReport } from "@hana-mcp/runtime";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { renderResult } from "./run/render.ts";
import { VERSION } from "./start.ts";

/** A longer answer is cut, to keep the whole tour short. */
const MOST_LINES = 12;
const WIDEST_LINE = 118;

interface Answer {
  error?: ErrorReport;
  nextSteps?: SuggestedCall[];
  steps?: (Call & { purpose: string })[];
  status?: string;
  checks?: Record<string, Cell>[];
}

const MISSPELT_QUERY: SuggestedCall = {
  why: "Revenue by status, with a slip in the table's name.",
  tool: "hana_query_simple",
  arguments: {
    query: "SELECT STATUS, COUNT(*) AS N, SUM(TOTAL) AS REVENUE FROM SALES.ORDRES GROUP BY STATUS ORDER BY STATUS",
  },
};

const print = (text: string): void => void process.stdout.write(`${text}\n`);

function compact(answer: Answer): string {
  const { error, status, checks } = answer;
  if (error) return `${error.category}: ${error.message}\n${error.causes[0] ?? ""}`;
  const shown = status && checks ? { status, checks: tableOf(checks, ["name", "status", "message"]) } : answer;
  const lines = renderResult(shown as Answer, false).split("\n");
  const kept =
    lines.length > MOST_LINES + 4
      ? [...lines.slice(0, MOST_LINES), `… ${lines.length - MOST_LINES} more lines`]
      : lines;
  return kept.map((line) => (line.length > WIDEST_LINE ? `${line.slice(0, WIDEST_LINE - 1)}…` : line)).join("\n");
}

/** A real MCP client starts this server on the sandbox, and prints each call and its answer. */
export async function tour(): Promise<void> {
  const client = new Client({ name: "tour", version: VERSION });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [...process.execArgv, process.argv[1]!, "--demo"] }),
  );
  async function call({ tool, arguments: args }: Call): Promise<Answer> {
    const { content } = await client.callTool({ name: tool, arguments: args });
    return JSON.parse((content as { text: string }[])[0]!.text);
  }
  async function show(step: SuggestedCall): Promise<ErrorReport | undefined> {
    print(`\n# ${step.why}\n> ${step.tool} ${JSON.stringify(step.arguments)}`);
    const answer = await call(step);
    print(compact(answer));
    return answer.error;
  }
  try {
    const { steps = [] } = await call({ tool: "hana_quickstart", arguments: {} });
    for (const { purpose, tool, arguments: args } of steps) {
      const filled = args.table ? { ...args, table: "ORDERS" } : args;
      if (await show({ why: purpose, tool, arguments: filled })) throw new Error(`${tool} failed.`);
    }
    const [repaired] = (await show(MISSPELT_QUERY))?.suggestions ?? [];
    if (!repaired || (await show(repaired))) throw new Error("The query was not repaired.");
  } finally {
    await client.close();
  }
}
