export { writeAtomically } from "./atomic-write.ts";
export { holdsCredentials } from "./excluded.ts";
export { isInside, PathError, PathGuard, realPathOf } from "./guard.ts";
export { matcherOf } from "./patterns.ts";
