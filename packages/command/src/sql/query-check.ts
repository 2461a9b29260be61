import { is, type Token } from "./lexer.ts";

/** The clause that makes a query change something or take a lock, if there is one. */
export function writingClause(tokens: readonly Token[]): string | undefined {
  for (const [at, token] of tokens.entries()) {
    if (token.kind === "quoted" && token.value === "NEXTVAL" && is(tokens[at - 1], ".")) return "NEXTVAL";
    if (token.kind !== "word") continue;
    const next = tokens[at + 1];
    if (is(token, "INTO", "NEXTVAL")) return token.value;
    if (token.value === "FOR" && is(next, "UPDATE", "SHARE")) return `FOR ${next!.value}`;
    if (token.value === "STRUCTURED" && is(next, "RESULT")) return "STRUCTURED RESULT";
    if (token.value === "NEXT" && is(next, "VALUE") && is(tokens[at + 2], "FOR")) return "NEXT VALUE FOR";
  }
  return undefined;
}

function afterParentheses(tokens: readonly Token[], open: number): number {
  let at = open + 1;
  while (at < tokens.length && tokens[at]!.depth > tokens[open]!.depth) at++;
  return at + 1;
}

const MOST_NESTED_WITH = 255;

/** Whether a SELECT starts here, behind any parentheses and common table expressions that are queries too. */
export function startsQuery(tokens: readonly Token[], from = 0, nesting = 0): boolean {
  let at = from;
  while (is(tokens[at], "(")) at++;
  if (!is(tokens[at], "WITH") || nesting > MOST_NESTED_WITH) return is(tokens[at], "SELECT");
  if (is(tokens[at + 1], "RECURSIVE")) at++;
  do {
    at += 2;
    if (is(tokens[at], "(")) at = afterParentheses(tokens, at);
    if (!is(tokens[at], "AS") || !is(tokens[at + 1], "(") || !startsQuery(tokens, at + 2, nesting + 1)) return false;
    at = afterParentheses(tokens, at + 1);
  } while (is(tokens[at], ","));
  return startsQuery(tokens, at, nesting + 1);
}
