import { readFileSync, statSync } from "node:fs";
import { extname } from "node:path";

const SECRET_FOLDERS = /^(\.ssh|\.gnupg|\.aws|\.azure|\.kube|\.docker|\.cf|\.btp|\.hdb|\.hana-cli|\.git)$/;
const SECRET_FILES = [
  /^\.env([-_.].*)?$|\.env$|^\.envrc$/,
  /^default-(env|services).*\.json/,
  /^\.cdsrc-private\.json/,
  /^\.(npmrc|netrc|pgpass|git-credentials|pypirc|htpasswd)$/,
  /^id_(rsa|dsa|ecdsa|ed25519)/,
  /\.(pem|key|ppk|p8|p12|pfx|pse|jks|keystore|kdbx)$/,
  /(^|[-_.])(key|credentials?|secrets?)\.(json|ya?ml)$|servicekey.*\.json$/,
  /^ssfs_.*\.dat$/,
];
const BACKUP_SUFFIX = /(~|\.(bak|old|orig|save|swp))$/;

/** Whether a path names a key or a credential file, or lies in a folder of them. Letter case never counts. */
export function holdsCredentials(path: string): boolean {
  // Windows opens "name.", "name " and "name:stream" as "name".
  const segments = path
    .toLowerCase()
    .split(/[\\/]/)
    .map((segment) => segment.replace(/(?<=.)([. ]+|:.+)$/, ""));
  const name = (segments.at(-1) ?? "").replace(BACKUP_SUFFIX, "");
  // Kubernetes mounts each value of a binding as secrets/SERVICE/INSTANCE/KEY.
  if (segments.at(-4)?.endsWith("secrets") && !name.includes(".")) return true;
  return segments.some((segment) => SECRET_FOLDERS.test(segment)) || SECRET_FILES.some((pattern) => pattern.test(name));
}

const LARGEST_KEY = 64 * 1024;

function smallText(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    // Without its zero bytes, UTF-16 reads like ASCII.
    return stats?.isFile() && stats.size <= LARGEST_KEY ? readFileSync(path, "latin1").replaceAll("\0", "") : "";
  } catch {
    // What cannot be read cannot be handed on either.
    return "";
  }
}

/** A key can have any name, so it is known by its content: a private key, or an object with an address and a secret. */
export function isKey(realPath: string): boolean {
  if (!/^(\.json|\.txt|\.asc|)$/i.test(extname(realPath))) return false;
  const text = smallText(realPath);
  return (
    /^\W{0,8}-----BEGIN [A-Z ]*PRIVATE KEY/.test(text) ||
    (/^[^[{]{0,200}\{/.test(text) &&
      /"(password|clientsecret|private_key)"\s*:\s*"/i.test(text) &&
      /"(host|url|serverNode|token_uri)"\s*:/i.test(text))
  );
}
