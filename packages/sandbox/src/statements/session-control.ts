import type { Compiler } from "../sql/compiler.ts";
import { control, type Plan, type Statements } from "./plan.ts";

function setVariable(compiler: Compiler, unset: boolean): Plan {
  const { tokens, session } = compiler;
  tokens.accept("SESSION");
  const key = tokens.take("string");
  const text = unset ? undefined : tokens.expect("=") && tokens.take("string");
  return control(compiler, () => session.setVariable(key, text));
}

export const SESSION_CONTROL: Statements = {
  "SET SCHEMA"(compiler) {
    const { start } = compiler.tokens.peek();
    const { name } = compiler.catalog.schema(compiler.tokens.name(), start);
    return control(compiler, () => (compiler.session.schema = name));
  },
  "SET TRANSACTION READ ONLY": (compiler) => control(compiler, () => (compiler.session.readOnly = true)),
  "SET TRANSACTION READ WRITE": (compiler) => control(compiler, () => (compiler.session.readOnly = false)),
  "SET TRANSACTION ISOLATION LEVEL READ COMMITTED": (compiler) => control(compiler, () => undefined),
  SET: (compiler) => setVariable(compiler, false),
  UNSET: (compiler) => setVariable(compiler, true),
  COMMIT: (compiler) => control(compiler, () => compiler.session.transaction.commit()),
  ROLLBACK: (compiler) => control(compiler, () => compiler.session.transaction.rollback()),
};
