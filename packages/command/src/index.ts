export type { Arguments, Call, ProjectContext, Step, SuggestedCall } from "./calls.ts";
export type {
  Attachment,
  Catalog,
  Context,
  FileAccess,
  Files,
  JobState,
  Jobs,
  Launch,
  LogLevel,
  Settings,
  WriteOptions,
} from "./context.ts";
export type { Database, Facts, Loss, Outcome, Reader, ReadLimits, Session, Target } from "./database.ts";
export {
  type Command,
  type Definition,
  defineCommand,
  type Effect,
  type Example,
  effectOfCall,
  type Preset,
  type Toolset,
} from "./define.ts";
export {
  CommandError,
  columnNotFound,
  connectionError,
  DatabaseError,
  type ErrorCategory,
  type ErrorFacts,
  type MissingName,
  messageOf,
  notAllowed,
  parameterError,
  schemaNotFound,
  tableNotFound,
} from "./errors.ts";
export { fitToType, MisfitError, plainDecimal } from "./fit.ts";
export { type JsonSchema, jsonSchemaOf, type ObjectSchema } from "./json-schema.ts";
export { nodeCrypto } from "./node-crypto.ts";
export { param } from "./parameters.ts";
export { cfServiceKey, type ProgramOptions, replyOf, runProgram } from "./programs.ts";
export { isRecord } from "./records.ts";
export {
  type Cell,
  type ColumnType,
  cutText,
  isCut,
  isTable,
  recordsOf,
  type Table,
  type TypedTable,
  tableOf,
} from "./rows.ts";
export { classify, type Statement, type StatementKind } from "./sql/classify.ts";
export { is, isName, maskLiterals, type ObjectName, objectNameAt, type Token, tokenize } from "./sql/lexer.ts";
export {
  isPattern,
  isPlainName,
  nameMatches,
  newName,
  pickByName,
  schemaMatches,
  schemaMeant,
  spellings,
} from "./sql/names.ts";
export { maskPasswords, passwordsIn } from "./sql/passwords.ts";
export { type Parameter, quoteName, Sql, sql } from "./sql/tag.ts";
