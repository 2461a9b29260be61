import { notAllowed, type Settings } from "@hana-mcp/command";

/** For a command that uses this machine's programs, logins or home folder. */
export function assertLocal({ remote }: Settings, uses: string): void {
  if (remote)
    throw notAllowed(`This call uses ${uses} on the server's machine, which a caller over HTTP may not.`, {
      causes: ["Run it on your own machine: hana-mcp run <command>"],
    });
}
