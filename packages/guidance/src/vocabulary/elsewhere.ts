/** Subjects that no command covers. A request about one may still use our words: "list the files in my bucket". */
const SUBJECTS = [
  "git|github|gitlab|pull request|merge conflict|rebase|jenkins|jira|confluence|slack|outlook|sharepoint|gmail|zoom",
  "eslint|prettier|webpack|npm|pip|maven|gradle|react|angular|vue|css|div|python|javascript|(?:typescript|java|compiler?) (?:\\w+ )?(?:error|exception)|rust|golang|unit test",
  "dockerfile|kubectl|crashloop\\w*|helm chart|terraform|ansible|nginx|apache|aws|s3|ec2|azure|gcp|bash|powershell",
  "iphone|android|printer|drucker|chrome|active directory|powerpoint|photoshop|my screen",
  "mongo(?:db)?|redis|mysql|mariadb|oracle|snowflake|elasticsearch|cassandra|dynamodb|bigquery|salesforce|servicenow",
  "abap|badi|bapi|user exit|idoc|sapscript|smart ?form|sap ?gui|stms|transport|spro|se38|se80|migo|(?:sap)?ui5",
  "launchpad|successfactors|ariba|concur|cpi|iflow|goods receipt|payslip|expense report|pivot table|vlookup|excel formula|macro|customi[sz]ing",
  "(?:m[emb]|v[afl]|f[bk])\\d\\dn?|sap certification|facebook|instagram|whatsapp|youtube|netflix|spotify|podcast|ms word",
  "my (?:phone|photo|car|router|inbox|mailbox|e-?mail|calendar|resume|cv|homework)|keyboard|headphone|toner|trip to",
  "limerick|riddle|bedtime story|horoscope|election|fahrenheit|celsius|workout|(?:draft|write) an? (?:e-?mail|reply|letter)",
  "weather|wetter|football|soccer|league|world cup|olympics|movie|song|poem|haiku|joke|witz|essay|this article|recipe|rezept",
  "pizza|coffee|lunch|dinner|restaurant|canteen|a flight|a hotel|taxi|vacation|urlaub|birthday|a meeting|appointment",
  "cover letter|linkedin|tweet|blog|news|president|ceo|capital of|bitcoin|stock price|share price|stock market|translate|übersetz\\w*",
];

/** These are often only where a user sits while the database will not answer. */
const SURROUNDINGS =
  "windows|linux|mac|pc|ps[45]|xbox|browser|internet|(?:ms|microsoft|my) teams|macos|macbook|ubuntu|laptop|docker|dns|vpn|wi-?fi|ssh";
const REACHES_DATABASE = /\b(?:hana|database|db|datenbank)\b|\bI (?:\S+ ){0,2}connect\b/i;

const anyOf = (words: string): RegExp => new RegExp(`(?<![\\w./-])(?:${words})s?(?![\\w-]|\\.\\w)`, "i");
const [SUBJECT, SURROUNDING] = [anyOf(SUBJECTS.join("|")), anyOf(SURROUNDINGS)];

export const isAboutElsewhere = (request: string): boolean =>
  SUBJECT.test(request) || (SURROUNDING.test(request) && !REACHES_DATABASE.test(request));
