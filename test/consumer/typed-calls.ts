// Only compiled, never run: each line states what the compiler has to accept or refuse.
import { type Cell, defineCommand } from "@hana-mcp/command";
import { createHana } from "@hana-mcp/runtime";
import * as z from "zod";

const repeat = defineCommand({
  name: "repeat",
  category: "text",
  summary: "Repeat a text.",
  effect: "read",
  input: z.object({ text: z.string(), times: z.int().default(2) }),
  examples: [],
  run: ({ text, times }) => ({ repeated: text.repeat(times) }),
});
const hana = createHana({ commands: [repeat] });

const tables = await hana.run("tables", { schema: "SALES" });
tables satisfies { columns: string[]; rows: Cell[][]; rowCount: number; truncated: boolean; cursor?: string };
await hana.run("tables");
await hana.run("status", { __projectContext: { destination: "dev" } });
// @ts-expect-error A result has only its own fields.
void tables.repeated;
// @ts-expect-error No such command.
await hana.run("tabels");
// @ts-expect-error No such parameter.
await hana.run("tables", { shema: "SALES" });
// @ts-expect-error A schema is a string.
await hana.run("tables", { schema: 1 });

await hana.run("querySimple", { query: "SELECT 1 FROM DUMMY" });
// @ts-expect-error The query is required.
await hana.run("querySimple", {});
// @ts-expect-error And so are the arguments.
await hana.run("querySimple");

(await hana.run("repeat", { text: "a" })).repeated satisfies string;
await hana.run("repeat", { preset: "one that brings the text" });
// @ts-expect-error The result is a string.
(await hana.run("repeat", { text: "a" })).repeated satisfies number;
// @ts-expect-error The text is required.
await hana.run("repeat", { times: 3 });
// @ts-expect-error And so are the arguments.
await hana.run("repeat");
// @ts-expect-error No such parameter.
await hana.run("repeat", { text: "a", time: 3 });
// @ts-expect-error Another runtime does not have the command.
await createHana().run("repeat", { text: "a" });
