export { interpretResult } from "./command.ts";
export { INTERPRETED_COMMANDS, type Interpretation, interpret, type Recommendation } from "./interpret.ts";
