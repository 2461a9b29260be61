export interface LeftOut {
  names: readonly string[];
  reason: string;
  /** The commands that do the job here. */
  use: readonly string[];
}

/** The commands that hana-cli also offers as a web page, NAMEUI, with the aliases of that page. */
const WEB_PAGES = {
  btpInfo: "btpinfoUI btpui btpInfoui",
  certificates: "certUI certsUI certificatesui listCertificatesUI listcertificatesui",
  changes: "chgUI chgui changeLogUI changelogui",
  containers: "containersui contUI listContainersUI listcontainersui",
  dataTypes: "dtui datatypesUI dataTypeUI datatypeui datatypesui",
  export: "expui exportui downloadUI downloadui",
  features: "feui featuresui FeaturesUI",
  featureUsage: "fuui featureusageui FeaturesUsageUI featuresusageui",
  functions: "fui listFuncsUI ListFuncUI listfuncsui Listfuncui listFunctionsUI listfunctionsui",
  hdi: "hdiInstancesUI hdiinstancesui hdiServicesUI listhdiui hdiservicesui hdisui",
  import: "impui importui uploadui uploadUI",
  indexes: "indUI listIndexesUI ListIndUI listindui Listindui listfindexesui indexesui",
  inspectTable: "itui tableUI tableui insTblUI inspecttableui inspectableui",
  massConvert: "mcui massconvertui massConvUI massconvui",
  querySimple: "qsui querysimpleui queryUI sqlUI",
  readMe: "readmeui readMeUi readmeUI",
  sbss: "sbssInstancesUI sbssinstancesui sbssServicesUI listsbssui sbssservicesui sbsssui",
  schemaInstances: "schemainstancesui schemaServicesUI listschemasui schemaservicesui",
  schemas: "schui getSchemasUI listSchemasUI schemasui getschemasui listschemasui",
  securestore:
    "secureStoreInstancesUI secureStoreUI securestoreinstancesui secureStoreServicesUI listSecureStoreUI securestoreservicesui securestoresui",
  systemInfo: "sysUI sysinfoui sysInfoUI systeminfoui",
  tables: "tui listTablesUI listtablesui tablesui",
  ups: "upsInstancesUI upsinstancesui upServicesUI listupsui upsservicesui",
};

/** Commands of hana-cli that are not offered, so that asking for one says why. */
export const LEFT_OUT: readonly LeftOut[] = [
  ...Object.entries(WEB_PAGES).map(([command, aliases]) => ({
    names: [`${command}UI`, ...aliases.split(" ")],
    reason: `It opens a web page. ${command} gives the same as data.`,
    use: [command],
  })),
  {
    names: ["hdbsql", "interactive", "repl", "shell"],
    reason: "It opens a terminal prompt, which an agent cannot use.",
    use: ["querySimple", "runSql"],
  },
  {
    names: ["UI", "ui", "gui", "GUI", "launchpad", "LaunchPad", "launchPad", "server"],
    reason: "It starts a web server for a browser. Every command answers here as a tool.",
    use: ["quickstart", "examples"],
  },
  {
    names: [
      "changelog",
      "openrchangelog",
      "openChangeLog",
      "openChangelog",
      "ChangeLog",
      "Changelog",
      "changes",
      "Changes",
    ],
    reason: "It opens a browser.",
    use: ["changes"],
  },
  {
    names: [
      "readme",
      "openreadme",
      "openReadme",
      "openReadMe",
      "openHelp",
      "openhelp",
      "helpDocu",
      "openDocu",
      "openDocumentation",
      "documentation",
      "docu",
    ],
    reason: "It opens a browser. The manual can be read here.",
    use: ["readMe", "viewDocs"],
  },
  {
    names: ["issue", "Issue", "openIssue", "openissue", "reportIssue", "reportissue"],
    reason: "It opens hana-cli's issue tracker in a browser. For a report on this server, give its version.",
    use: ["version", "troubleshoot"],
  },
  {
    names: [
      "openbas",
      "openBuild",
      "build",
      "openbuild",
      "openBAS",
      "openBas",
      "openBusinessApplicationStudio",
      "bas",
      "BAS",
      "opendbx",
      "open",
      "openDBX",
      "opendb",
      "openDBExplorer",
      "opendbexplorer",
      "dbx",
      "DBX",
    ],
    reason:
      "It opens a browser. The addresses of Business Application Studio and of HANA Cloud Central are among the subscriptions.",
    use: ["sub", "querySimple"],
  },
  {
    names: ["rick", "test"],
    reason: "It is a joke or a placeholder of hana-cli's authors. A connection can be tested here.",
    use: ["doctor", "status"],
  },
  {
    names: ["kafkaConnect", "kafka", "kafkaAdapter", "kafkasub"],
    reason:
      "HANA has no Kafka connectors: the views that it reads do not exist. Connectors live in Kafka Connect; HANA's own links are in SYS.REMOTE_SOURCES.",
    use: ["querySimple"],
  },
  {
    names: ["xsaServices", "xsa", "xsaSvc", "xsaservices"],
    reason: "XS Advanced cannot be managed through SQL: use its own xs program. HANA's own services are shown here.",
    use: ["systemInfo", "healthCheck"],
  },
  {
    names: ["vscode", "code", "extension"],
    reason: "It installs hana-cli's editor extension. VS Code uses this server through MCP.",
    use: ["mcpServerInstall"],
  },
];
