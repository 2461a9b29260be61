export { guidanceCommands } from "./commands/index.ts";
export { type Explanation, explainError, type FailedCall } from "./errors/explain.ts";
export { referencePages } from "./pages/reference.ts";
