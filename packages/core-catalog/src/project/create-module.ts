import { join } from "node:path";
import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { jsonText } from "./credential-file.ts";

/** HDI's build plug-ins. The suffix of each is "hdb" and its name without the dots. */
const PLUGINS = {
  both: `analyticprivilege calculationview collection constraint dropcreatetable flowgraph function graphworkspace index
    library procedure projectionview projectionview.config reptask resultcache role role.config searchruleset sequence
    statistics structuredprivilege synonym synonym.config systemversioning table tabledata tabletype trigger view
    virtualtable virtualtable.config`,
  cloud: `applicationtime collection.index eshconfig logicalschema logicalschema.config publicsynonym
    remotetablereplica schedulerjob structuredfilter`,
  onPremise: `afllangprocedure cds fulltextindex textconfig textminingconfig virtualfunction virtualfunction.config
    virtualprocedure virtualprocedure.config`,
};
const OTHER_SUFFIXES = {
  hdbmigrationtable: "table.migration",
  csv: "tabledata.source",
  properties: "tabledata.properties",
  tags: "tabledata.properties",
  txt: "copyonly",
};

function hdiConfig(hanaCloud: boolean): object {
  const regular = `${PLUGINS.both} ${hanaCloud ? PLUGINS.cloud : PLUGINS.onPremise}`.split(/\s+/).sort();
  const pairs = [...regular.map((name) => [`hdb${name.replaceAll(".", "")}`, name]), ...Object.entries(OTHER_SUFFIXES)];
  return {
    file_suffixes: Object.fromEntries(
      pairs.map(([suffix, name]) => [suffix, { plugin_name: `com.sap.hana.di.${name}` }]),
    ),
  };
}

const MANIFEST = {
  name: "deploy",
  private: true,
  dependencies: { "@sap/hdi-deploy": "^5" },
  scripts: { start: "node node_modules/@sap/hdi-deploy/deploy.js" },
};

export const createModule = defineCommand({
  name: "createModule",
  aliases: ["createDB", "createDBModule"],
  category: "developer-tools",
  summary: "Scaffold an HDI database module in the project: its package.json and src/.hdiconfig.",
  notes: [
    "Its start script has no --auto-undeploy, which would drop a table whose file is missing.",
    "The module has not been deployed to a real HANA. On premise, it assumes HANA 2 SPS 04 or later.",
  ],
  tags: ["hdi", "scaffold", "project", "module"],
  useCases: ["Start native HANA development in a project", "Get an .hdiconfig for HANA Cloud or HANA 2"],
  intents: [
    "create a db module in my project",
    "scaffold an HDI module",
    "generate an .hdiconfig",
    "set up a folder for hdbtable files",
    "add a database module to the MTA",
    "start a new native HANA project",
    "boilerplate for hdi-deploy",
    "I need the skeleton of a db folder",
    "initialise the project for design-time artifacts",
    "package.json for the HDI deployer",
    "Datenbankmodul im Projekt anlegen",
    "Gerüst für ein HDI-Modul erzeugen",
    "my project has no db folder yet",
    "bootstrap the database part of an MTA",
    "generate the skeleton with .hdiconfig for design-time artifacts",
    "DB-Modul im Projekt anlegen",
  ],
  related: ["massConvert", "createContainer", "serviceKey"],
  effect: "write-file",
  offline: true,
  input: () =>
    z.object({
      folder: param.name("The module's folder").default("db"),
      hanaCloud: param.flag("For HANA Cloud; false for HANA 2 on premise", true),
      overwrite: param.flag("Replace the two files if they exist"),
      dryRun: param.dryRun(),
    }),
  parameterAliases: { hc: "hanaCloud", "hana-cloud": "hanaCloud" },
  examples: [
    {
      title: "Add a db module",
      args: {},
      expect: "The files that were written.",
      tips: ["Put .hdbtable and other design-time files into db/src."],
    },
  ],
  async run({ folder, hanaCloud, overwrite, dryRun }, { files }) {
    const contents = [
      [join(folder, "package.json"), MANIFEST],
      [join(folder, "src", ".hdiconfig"), hdiConfig(hanaCloud)],
    ] as const;
    const paths = await Promise.all(contents.map(([path]) => files.writable(path, { overwrite })));
    if (dryRun) return { dryRun, files: paths };
    return {
      files: await Promise.all(contents.map(([path, content]) => files.write(path, jsonText(content), { overwrite }))),
    };
  },
  nextSteps: () => [{ why: "Find a container to deploy it to.", command: "hdi" }],
});
