export { certificateFor, tokenIssuer } from "./certificates.ts";
export { clientOver, connectClient, MAIN, spawnClient, type TestClient } from "./client.ts";
export { type Folder, temporaryFolder } from "./folder.ts";
export { type Proxy, startProxy } from "./proxy.ts";
export { sharedPath } from "./reference.ts";
export { columnOf, type Json, recordsIn, until } from "./results.ts";
export { SLOW_QUERY, startDatabase, startSandbox, type TestSandbox } from "./sandbox.ts";
