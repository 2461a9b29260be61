export { WORKFLOWS } from "./catalog/index.ts";
export type { Workflow } from "./catalog/workflow.ts";
export { headingOf, openWorkflow, workflowCommands } from "./commands.ts";
export { callOf, fill, type GuidedStep, placeholdersIn, type Values } from "./steps.ts";
export { TEMPLATES, type Template } from "./templates.ts";
export { PLACEHOLDERS } from "./values.ts";
