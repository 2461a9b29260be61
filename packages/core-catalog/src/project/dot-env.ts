import { parameterError } from "@hana-mcp/command";

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

function written(name: string, value: unknown): string {
  // Readers of .env differ over comments, quotes and variables. JSON can spell those characters in a way that none minds.
  if (typeof value !== "string") return JSON.stringify(value).replace(/[#'`$\u2028\u2029]/g, escaped);
  if (/^[\w./:@-]*$/.test(value)) return value;
  const quote = ["'", "`"].find((mark) => !value.includes(mark));
  if (!quote || value.includes("\r"))
    throw parameterError(`The value of ${name} has characters that a .env file cannot hold.`);
  return quote + value + quote;
}

export function dotEnvText(settings: object): string {
  return Object.entries(settings)
    .map(([name, value]) => {
      if (!/^[\w.[\]-]+$/.test(name)) throw parameterError(`${JSON.stringify(name)} cannot be a name in a .env file.`);
      return `${name}=${written(name, value)}\n`;
    })
    .join("");
}
