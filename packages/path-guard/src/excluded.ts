import { readFileSync, statSync } from "node:fs";

const SECRET_FOLDERS = /^(\.ssh|\.gnupg|\.aws|\.azure|\.kube|\.docker|\.cf|\.btp|\.hdb|\.hana-cli|\.git)$/;
const SECRET_FILES = [
  /^\.env(\..*)?$|\.env$|^\.envrc$/,
  /^default-(env|services).*\.json/,
  /^\.cdsrc-private\.json/,
  /^\.(npmrc|netrc|pgpass|git-credentials|pypirc)$/,
  /^id_(rsa|dsa|ecdsa|ed25519)/,
  /\.(pem|key|p12|pfx|pse|jks|keystore|kdbx)$/,
  /(^|[-_.])(key|credentials?|secrets?)\.(json|ya?ml)$|servicekey.*\.json$/,
  /^ssfs_.*\.dat$/,
];

/** Whether a path names a key or a credential file, or lies in a folder of them. Letter case never counts. */
export function holdsCredentials(path: string): boolean {
  // Windows opens "name.", "name " and "name:stream" as "name".
  const segments = path
    .toLowerCase()
    .split(/[\\/]/)
    .map((segment) => segment.replace(/(?<=.)([. ]+|:.+)$/, ""));
  const name = segments.at(-1) ?? "";
  return segments.some((segment) => SECRET_FOLDERS.test(segment)) || SECRET_FILES.some((pattern) => pattern.test(name));
}

const LARGEST_SERVICE_KEY = 64 * 1024;

/** A service key can have any name, so it is known by its content: an object with an address and a secret. */
export function isServiceKey(realPath: string): boolean {
  if (!/\.json$/i.test(realPath)) return false;
  const stats = statSync(realPath, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LARGEST_SERVICE_KEY) return false;
  // Without its zero bytes, UTF-16 reads like ASCII.
  const text = readFileSync(realPath, "latin1").replaceAll("\0", "");
  return (
    /^[^[]*?\{/.test(text) &&
    /"(password|clientsecret)"\s*:\s*"/i.test(text) &&
    /"(host|url|serverNode)"\s*:/i.test(text)
  );
}
