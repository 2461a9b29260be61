import type { Settings } from "@hana-mcp/command";

const SECRET_NAMES = [
  /^(HANA|VCAP|HDB)_|^CDS[_.](REQUIRES|CONFIG)|^DESTINATIONS$/i,
  /TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|CONNECTION_?STRING/i,
  /KEYS?(_|$)|_(PWD|PASS|PAT|AUTH|AUTHORIZATION|DSN)$/i,
  // These come as a set, which can hold an authorization header.
  /^GIT_CONFIG_(COUNT|VALUE_|PARAMETERS)/,
];
const URL_WITH_PASSWORD = /:\/\/[^/\s:@]*:[^/\s@]+@/;

/** The server's variables, less those that hold credentials. */
export function childEnvironment({ env }: Settings): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).filter(
      (entry): entry is [string, string] =>
        entry[1] !== undefined &&
        !SECRET_NAMES.some((names) => names.test(entry[0])) &&
        !URL_WITH_PASSWORD.test(entry[1]),
    ),
  );
}
