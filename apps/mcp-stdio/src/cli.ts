import { FlagError, flagHelp, parseFlags } from "@hana-mcp/mcp";
import { INSTALL_FLAGS, STDIO_FLAGS } from "./flags.ts";
import { serve } from "./serve.ts";
import { VERSION } from "./start.ts";

const USAGE = `hana-mcp: the MCP server for SAP HANA

  hana-mcp [flags]                                   serve MCP on stdio
  hana-mcp run <command> [--param value] [--json]    run one command
  hana-mcp doctor [flags] [--projectPath DIR]        test the connection step by step
  hana-mcp --install [CLIENT] [flags]                add the server, with these flags, to a client
  hana-mcp tour                                      take the quick start on the sandbox

Flags:
${flagHelp({ ...STDIO_FLAGS, ...INSTALL_FLAGS })}
`;

async function dispatch([first, ...rest]: string[]): Promise<void> {
  if (first === "run") return void (await (await import("./run/run.ts")).run(rest));
  if (first === "doctor") return (await import("./doctor.ts")).doctor(rest);
  if (first === "tour") return (await import("./tour.ts")).tour();
  const words = first === undefined ? [] : [first, ...rest];
  const installs = words.some((word) => /^--install(=|$)/.test(word));
  if (installs && !words.includes("--help")) return (await import("./install.ts")).install(words);
  const flags = parseFlags(STDIO_FLAGS, installs ? ["--help"] : words, process.env);
  if (flags.help || flags.version) return void process.stdout.write(flags.help ? USAGE : `${VERSION}\n`);
  if ((flags.transport ?? "stdio") !== "stdio")
    throw new FlagError(`hana-mcp serves stdio only. For ${flags.transport}, run hana-mcp-http.`);
  await serve(flags);
}

export async function main(args: string[]): Promise<void> {
  try {
    await dispatch(args);
  } catch (error) {
    if (!(error instanceof FlagError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
