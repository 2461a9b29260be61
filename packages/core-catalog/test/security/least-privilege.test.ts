import { readFileSync } from "node:fs";
import { connectClient, startSandbox } from "@hana-mcp/testkit";
import { expect, test } from "vitest";

const page = readFileSync(new URL("../../../../docs/least-privilege.md", import.meta.url), "utf8");

function statementsUnder(heading) {
  const [, block] = new RegExp(`## ${heading}\\s[^]*?\`\`\`sql([^]*?)\`\`\``).exec(page);
  return block.replace("<password>", "Sandbox123").split(";").slice(0, -1);
}

test.each([
  [["Read"], { reads: true, monitors: false, writes: false, drops: false }],
  [["Monitor"], { reads: false, monitors: true, writes: false, drops: false }],
  [["Read", "Write"], { reads: true, monitors: false, writes: true, drops: false }],
])("the documented %s user may do that and no more", async (roles, expected) => {
  await using hana = await startSandbox(["The user", ...roles].flatMap(statementsUnder));
  await using client = await connectClient({ connection: { ...hana.connection, user: "HANA_MCP" }, allowWrite: true });
  const may = async (sql) => {
    const { error } = await client.call("hana_apply", { command: "runSql", args: { sql, confirm: true } });
    if (error) expect(error.category).toBe("PRIVILEGE_ERROR");
    return !error;
  };
  expect({
    reads: await may("SELECT COUNT(*) FROM SALES.ORDERS"),
    monitors: (await client.run("securityScan")).status === "healthy",
    writes: await may("UPDATE SALES.ORDERS SET STATUS = 'PAID' WHERE ID = 7"),
    drops: await may("DROP TABLE SALES.ORDER_ITEMS"),
  }).toEqual(expected);
});
