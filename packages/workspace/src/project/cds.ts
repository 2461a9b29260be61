export interface Definition {
  kind: "entity" | "service";
  name: string;
}

const NOISE = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|'(?:[^'\n]|'')*'|`[^`]*`/g;
const NAME = String.raw`(?:[\p{L}\d_$.]|!\[[^\]\n]*\]|"[^"\n]*")+`;
const TOKENS = new RegExp(
  String.raw`[{};]|(?<![\w.@$])(?:(extend|annotate)\s+)?(namespace|context|service|entity|view)\s+(?!(?:with|as)\s)(${NAME})`,
  "giu",
);

/** The entities and services that a CDS source defines, under their full names. It reads declarations and compiles nothing. */
export function definitionsIn(source: string): Definition[] {
  const found: Definition[] = [];
  const scopes: (string | undefined)[] = [];
  let namespace: string | undefined;
  // An annotation between a service's name and its body has braces of its own, within parentheses.
  let opening: string | undefined;
  const code = source.replace(NOISE, " ");
  let [parentheses, read] = [0, 0];
  for (const { 0: token, 1: extension, 2: keyword, 3: typed, index } of code.matchAll(TOKENS)) {
    for (; read < index; read++) parentheses += code[read] === "(" ? 1 : code[read] === ")" ? -1 : 0;
    if (parentheses > 0) continue;
    if (token === "{") scopes.push(opening);
    if (token === "}") scopes.pop();
    opening = undefined;
    if (!keyword || !typed) continue;
    const [kind, name] = [keyword.toLowerCase(), typed.replace(/!\[|[\]"]/g, "")];
    if (kind === "namespace") namespace = name;
    if (kind === "service" || kind === "context") opening = name;
    if (extension || kind === "namespace" || kind === "context") continue;
    found.push({
      kind: kind === "service" ? kind : "entity",
      name: [namespace, ...scopes, name].filter(Boolean).join("."),
    });
  }
  return found;
}
