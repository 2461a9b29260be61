import { CommandError, DatabaseError } from "@hana-mcp/command";
import { addressOf, type ConnectionConfig } from "../config.ts";

const WRONG_PASSWORD = 10;
/** Wrong password, expired validity, password change needed, deactivated, locked, and connect not allowed. */
const REFUSED_LOGINS = [WRONG_PASSWORD, 20, 414, 415, 416, 663];
const REMEMBERED_MINUTES = 15;

function connectCauses({ encrypt, database }: ConnectionConfig): string[] {
  return [
    "The instance may be stopped: trial and free HANA Cloud instances stop every night.",
    "The host or port may be wrong, or a firewall or the instance's IP allow-list may block this machine.",
    encrypt
      ? "TLS is on: the port may be a plain one (set encrypt to false), or the certificate may need a trustStore or hostNameInCertificate."
      : "TLS is off, and HANA Cloud accepts nothing else: set encrypt to true.",
    ...(database
      ? [
          `The tenant ${database} may not exist, or its address may be unreachable: use its own SQL port and no database name.`,
        ]
      : []),
  ];
}

function loginError(error: unknown, config: ConnectionConfig): unknown {
  if (!(error instanceof DatabaseError)) return error;
  const { code, message } = error;
  const where = `${addressOf(config)} (from ${config.source})`;
  if (!REFUSED_LOGINS.includes(code)) {
    return new CommandError({
      category: "CONNECTION_ERROR",
      code,
      message: `Cannot connect to ${where}: ${message}`,
      causes: connectCauses(config),
    });
  }
  const causes = [
    "The user, password or token may be wrong, or may belong to another tenant.",
    "The user may be locked or deactivated, or may have to change the password first.",
    `So that HANA does not lock the user, wrong credentials are not sent again for ${REMEMBERED_MINUTES} minutes. Changed ones are tried at once.`,
  ];
  return new CommandError({
    category: "AUTHENTICATION_ERROR",
    code,
    message: `${where} refused the login${config.user ? ` of ${config.user}` : ""}: ${message}`,
    causes,
  });
}

/** Lets one login with a set of credentials succeed before others start, and never repeats a wrong password. */
export class LoginGate {
  #first: Promise<unknown> | undefined;
  #refusedUntil = 0;

  /** Whether it still has a refusal to remember. */
  get refusing(): boolean {
    return this.#refusedUntil > Date.now();
  }

  /** After a lost connection or a pause, the password may have changed. */
  doubt(): void {
    if (!this.refusing) this.#first = undefined;
  }

  async pass<Session>(config: ConnectionConfig, connect: () => Promise<Session>): Promise<Session> {
    if (this.#refusedUntil && !this.refusing) [this.#first, this.#refusedUntil] = [undefined, 0];
    if (this.#first) await this.#first;
    const attempt = connect().catch((error: unknown) => {
      const refused = error instanceof DatabaseError && error.code === WRONG_PASSWORD;
      // A token that can be replaced is, and the next login tries the new one.
      if (refused) config.tokens?.refused(config.token!);
      const wrong = refused && !config.tokens;
      if (wrong) this.#refusedUntil = Date.now() + REMEMBERED_MINUTES * 60_000;
      if (wrong) this.#first = attempt;
      else this.doubt();
      throw loginError(error, config);
    });
    this.#first ??= attempt;
    return attempt;
  }
}
