/** Something that a request names, as opposed to the words that it asks in. */
export interface Mention {
  kind: "sql" | "file" | "guid" | "pattern" | "name";
  /** Without any quotes around it. */
  text: string;
  at: number;
  end: number;
}

const EXTENSIONS =
  "csv|tsv|txt|xlsx?|jsonl?|ndjson|parquet|sql|md|html|zip|gz|backup|trc|log|ini|cds|hdb[a-z]+|ya?ml|env|pem|crt|svg|png|mmd";
const PART = String.raw`(?:"[^"\n]+"|(?:/\w+/)?[\p{L}_][\p{L}\d_$#]*)`;
const CAPITALS = String.raw`[A-Z_][A-Z\d_$#]+`;

/** Where two match at one place, the first counts. */
const SHAPES: [Mention["kind"], string][] = [
  ["file", String.raw`["'\x60][^"'\x60\n]+\.(?:${EXTENSIONS})["'\x60]`],
  ["file", String.raw`(?:\.{1,2}/|~/|[A-Za-z]:\\)[\p{L}\d_/\\-]+ [\p{L}\d_/\\-]+\.(?:${EXTENSIONS})\b`],
  ["file", String.raw`(?:[A-Za-z]:)?[\p{L}\d_.~/\\-]+\.(?:${EXTENSIONS}|CSV|XLSX|JSON)(?![\w]|\.\w)`],
  ["file", String.raw`(?:\.{1,2}/|~/|/(?=[a-z]+/)|[A-Za-z]:\\)[\p{L}\d_./\\-]*[\p{L}\d_/]`],
  ["guid", String.raw`'[\dA-Fa-f]{32}'|"[\dA-Fa-f]{32}"|[\dA-Fa-f]{32}\b`],
  ["pattern", String.raw`(?:${CAPITALS}\.)?(?:[*%]?[A-Z/][A-Z\d_/]*[*%][A-Z\d_*%]*|[*%][A-Za-z_][\w]*[*%]?|\w+_[*%])`],
  ["name", String.raw`(?:${CAPITALS}\.)?[\w.]+::[\w.]*\w`],
  ["name", String.raw`(?![ei]\.[ge]\b)${PART}\.${PART}`],
  ["name", String.raw`"[^"\n]+"|\x60[^\x60\s]+\x60|'(?:[^'\s]|'')+'`],
  ["name", String.raw`/[A-Z\d]+/\w+|${CAPITALS}(?![\p{L}\d-])|[A-Z][A-Z\d]*(?:-[A-Z\d]+)+(?![\p{L}-])|[\p{L}\d]+_\w+`],
];

/** What matters comes first, and a pasted log can be long. */
const MOST_CHARACTERS = 2000;

let shapes: RegExp | undefined;

/** Written in capitals, and yet no object's name. */
const ACRONYMS = new Set(
  (
    "HANA SAP SQL HDI CSV TSV JSON XML YAML XLSX DDL DML CDS CAP BTP XSA XS CF RAM CPU OOM GB TB MB DB DBA ID OK SID SPS " +
    "TLS SSL JWT SSO PSE GUID ERD ER SDI SDA NSE HEX HSR DR HA IP OS VM UDF CRUD DTO API REST CLI MCP UI UI5 SAPUI5 BAS GDPR DSGVO " +
    "PII ETL LOB FK PK ABAP S3 AWS VPN PDF CSS HTML INI RTE ODBC JDBC SBSS UPS README DBACOCKPIT PFCG SUIM STRUST STMS " +
    "SELECT INSERT UPDATE DELETE EXECUTE CREATE DROP ALTER GRANT REVOKE TRUNCATE CALL EXPLAIN PLAN TABLE VIEW INDEX FROM " +
    "WHERE SET AND OR NOT NULL ALL ON TO IN AS BY JOIN GROUP ORDER LIKE CONTAINS MERGE DELTA TOP LIMIT COUNT SUM"
  ).split(" "),
);
const TRANSACTION_CODE = /^(S[EMTU]|DB|RZ|AL|OS|M[EMB]|V[AFL]|F[BK])\d\d[A-Z]?$/;

const ANNOUNCES_NAME = /\b(?:table|schema|column|named|called|(?:start|begin|end)\w* with) $/;

const STATEMENT =
  /\b(?:select\s+(?:top\s+\d+\s+|distinct\s+)?(?:\*|[\w."]+\s*[,(]|[\w."]+\s+(?:as\s+\S+\s+)?from\s+(?!the\b|my\b|a\b))|with\s+\w+\s+as\s*\(|(?:insert|merge)\s+into\s+\S+\s+(?:\(|values|select|using)|update\s+\S+\s+set\s+\S+\s*=|delete\s+from\s+\S+\s+where\s+\S+\s*[=<>]|(?:create\s+(?:column\s+)?table\s+\S+\s*\(|alter\s+table\s+\S+\s+(?:add|drop|alter)\s*\())/i;

function statementIn(text: string): Mention | undefined {
  const at = text.search(STATEMENT);
  if (at < 0) return undefined;
  const closing = text[at - 1] === "`" || text.slice(0, at).includes("```") ? text.indexOf("`", at) : -1;
  const end = closing < 0 ? text.length : closing;
  return { kind: "sql", text: text.slice(at, end).trim().replace(/;$/, ""), at, end };
}

export function mentionsIn(text: string): Mention[] {
  shapes ??= new RegExp(`(?<![\\p{L}\\d_])(?:${SHAPES.map(([, shape]) => `(${shape})`).join("|")})`, "gu");
  const statement = statementIn(text);
  // A request typed in capitals names nothing by them.
  const isShouted = !/\p{Ll}/u.test(text) && text.split(" ").length > 2;
  const mentions: Mention[] = [];
  for (const match of text.slice(0, Math.min(statement?.at ?? Infinity, MOST_CHARACTERS)).matchAll(shapes)) {
    const [found] = match;
    const isWord = ACRONYMS.has(found) || TRANSACTION_CODE.test(found) || (isShouted && /^[A-Z]+$/.test(found));
    if (isWord && !ANNOUNCES_NAME.test(text.slice(Math.max(0, match.index - 20), match.index))) continue;
    const [kind] = SHAPES[match.indexOf(found, 1) - 1]!;
    const bare = /^(["'`])[^"'`]+\1$/.test(found) ? found.slice(1, -1) : found;
    mentions.push({ kind, text: bare, at: match.index, end: match.index + found.length });
  }
  return statement ? [...mentions, statement] : mentions;
}
