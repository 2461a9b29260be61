export { guidanceCommands } from "./commands/index.ts";
export { type Explanation, explainError, type FailedCall } from "./errors/explain.ts";
export { referencePages } from "./pages/reference.ts";
export { createRecommender, type Recommendation, type Recommender } from "./recommend/recommender.ts";
