import { once } from "node:events";
import type { Socket } from "node:net";
import { type CommandError, messageOf, type Target } from "@hana-mcp/command";

export interface Fault {
  step: "configuration" | "host" | "port" | "tls" | "login" | "schema" | "privileges";
  message: string;
  mend: readonly string[];
}

const PROBE_MS = 4000;
const STOPPED = "See that the database runs: trial and free HANA Cloud instances stop every night.";
const PORTS =
  "Check the port: 443 for HANA Cloud; on premise 3NN13 for the system database, and 3NN15 or 3NN41 and up for a tenant.";

/** Nothing if the socket got as far as `event`, else the error's code. No data is sent. */
async function failureOf(socket: Socket, event: string): Promise<string | undefined> {
  try {
    await once(socket, event, { signal: AbortSignal.timeout(PROBE_MS) });
    return undefined;
  } catch (error) {
    const { code = messageOf(error) } = error as NodeJS.ErrnoException;
    return code === "ABORT_ERR" ? "no answer" : code;
  } finally {
    socket.on("error", () => {}).destroy();
  }
}

/** Why the driver could not connect, if the cause lies below the login. Its own errors do not tell these apart. */
export async function networkFault({ host, port, encrypt }: Target, refusal: CommandError): Promise<Fault | undefined> {
  const [{ lookup }, net, tls] = await Promise.all([
    import("node:dns/promises"),
    import("node:net"),
    import("node:tls"),
  ]);
  if (!(await lookup(host).catch(() => undefined)))
    return {
      step: "host",
      message: `The name ${host} has no address.`,
      mend: ["Check its spelling. An internal name may need your VPN."],
    };

  const closed = await failureOf(net.connect(port, host), "connect");
  if (closed) {
    const blocked =
      closed === "ECONNREFUSED"
        ? []
        : ["Have the firewall, or the instance's list of allowed IP addresses, admit this machine."];
    return {
      step: "port",
      message: `Port ${port} of ${host} takes no connection (${closed}).`,
      mend: [...blocked, PORTS, STOPPED],
    };
  }

  // The certificate is only looked at: this socket never carries a login.
  const socket = tls.connect({ host, port, servername: net.isIP(host) ? undefined : host, rejectUnauthorized: false });
  const noTls = await failureOf(socket, "secureConnect");
  const fault = (message: string, ...mend: string[]): Fault => ({ step: "tls", message, mend });
  if (!encrypt)
    return noTls ? undefined : fault("The port speaks TLS, and the connection has it off.", "Set encrypt to true.");
  if (noTls)
    return fault(
      `The port does not complete a TLS handshake (${noTls}).`,
      "HANA Cloud: see that the instance runs, and that its list of allowed IP addresses admits this machine.",
      "On premise: have TLS set up. Or set encrypt to false, which sends the data unencrypted.",
    );
  // The probe lacks the connection's trust store, so only the driver knows whether the certificate was at fault.
  if (!/certificate|ssl|tls/i.test(refusal.message.replace(/^.*?\): /, ""))) return undefined;
  return fault(
    refusal.message,
    "If your own authority signed the certificate, set trustStore to a PEM file with that authority's certificate.",
    "If it was made for another name, set hostNameInCertificate to that name. If it has expired, have it renewed.",
  );
}
