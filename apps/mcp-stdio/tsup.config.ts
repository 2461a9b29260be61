import { createHana } from "@hana-mcp/runtime";
import { app } from "../../tsup.base.ts";

// With the default tool list built in, the server answers `tools/list` before it has loaded a single command.
export default { ...app, define: { DEFAULT_TOOLS_JSON: JSON.stringify(JSON.stringify(createHana().tools())) } };
