import { FlagError, flagHelp, parseFlags } from "@hana-mcp/mcp";
import { HTTP_FLAGS } from "./flags.ts";
import { serve, VERSION } from "./serve.ts";

const USAGE = `hana-mcp-http: the MCP server for SAP HANA, at /mcp (streamable HTTP) and /sse

Flags:
${flagHelp(HTTP_FLAGS)}
HANA_MCP_AUTH_TOKEN sets a bearer token that callers have to send.
`;

const DRIVER_THREADS = 128;

export async function main(args: string[]): Promise<void> {
  try {
    const flags = parseFlags(HTTP_FLAGS, args, process.env);
    if (flags.help || flags.version) return void process.stdout.write(flags.help ? USAGE : `${VERSION}\n`);
    // The driver reads this as it loads. Its default of 24 would let two slow databases hold up all others.
    process.env.HDB_NODEJS_THREADPOOL_SIZE ||= String(DRIVER_THREADS);
    const server = await serve(flags, process.env);
    for (const signal of ["SIGTERM", "SIGINT"])
      process.on(signal, () => void server.drain().then(() => process.exit()));
    process.stdout.write(`${JSON.stringify({ url: server.url })}\n`);
  } catch (error) {
    if (!(error instanceof FlagError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
