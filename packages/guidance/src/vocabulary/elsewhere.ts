/** Subjects that no command covers. A request about one may still use our words: "list the files in my bucket". */
const SUBJECTS = [
  "git|github|gitlab|pull request|merge conflict|rebase|jenkins|jira|confluence|slack|outlook|sharepoint|gmail|zoom",
  "eslint|prettier|webpack|npm|pip|maven|gradle|react|angular|vue|css|div|python|javascript|rust|golang|unit test",
  "docker(?:file)?|kubectl|terraform|ansible|nginx|apache|aws|s3|ec2|azure|gcp|dns|vpn|wi-?fi|ssh|bash|powershell",
  "windows|macos|macbook|ubuntu|iphone|android|laptop|printer|drucker|chrome|active directory|powerpoint|photoshop|my screen",
  "mongo(?:db)?|redis|mysql|mariadb|oracle|snowflake|elasticsearch|cassandra|dynamodb|bigquery|salesforce|servicenow",
  "abap|badi|bapi|user exit|idoc|sapscript|smart ?form|sap ?gui|stms|transport|spro|se38|se80|migo|(?:sap)?ui5",
  "launchpad|successfactors|ariba|concur|cpi|iflow|goods receipt|payslip|expense report|pivot table|vlookup|excel formula|macro|customi[sz]ing",
  "weather|wetter|football|soccer|league|world cup|olympics|movie|song|poem|haiku|joke|witz|essay|this article|recipe|rezept",
  "pizza|coffee|lunch|dinner|restaurant|canteen|a flight|a hotel|taxi|vacation|urlaub|birthday|a meeting|appointment",
  "cover letter|linkedin|tweet|blog|news|president|ceo|capital of|bitcoin|stock price|translate|übersetz\\w*",
];

const SUBJECT = new RegExp(`(?<![\\w./-])(?:${SUBJECTS.join("|")})s?(?![\\w-]|\\.\\w)`, "i");

export const isAboutElsewhere = (request: string): boolean => SUBJECT.test(request);
