import { basename } from "node:path";

export interface Dependencies {
  dependencies: Record<string, string>;
  devDependencies?: Record<string, string>;
  scripts?: string[];
  name?: string;
}

const pairs = (text: string, pattern: RegExp): Record<string, string> =>
  Object.fromEntries([...text.matchAll(pattern)].map(([, name, version]) => [name, version?.trim() || "*"]));

/** A dependency can be an address with a token in it. */
const withoutLogins = (versions: object | undefined): Record<string, string> =>
  Object.fromEntries(
    Object.entries(versions ?? {}).map(([name, version]) => [name, String(version).replace(/\/\/[^/@]+@/, "//")]),
  );

function npm(text: string): Dependencies {
  const { name, dependencies, devDependencies, scripts } = JSON.parse(text);
  return {
    name,
    dependencies: withoutLogins(dependencies),
    devDependencies: withoutLogins(devDependencies),
    scripts: Object.keys(scripts ?? {}),
  };
}

function maven(text: string): Dependencies {
  const blocks = text.replace(/<!--[\s\S]*?-->/g, "").match(/<dependency>[\s\S]*?<\/dependency>/g) ?? [];
  const field = (block: string, tag: string): string | undefined =>
    new RegExp(`<${tag}>([^<]*)<`).exec(block)?.[1]?.trim();
  return {
    dependencies: Object.fromEntries(
      blocks.map((block) => [
        `${field(block, "groupId")}:${field(block, "artifactId")}`,
        field(block, "version") ?? "*",
      ]),
    ),
  };
}

async function pyproject(text: string): Promise<Dependencies> {
  const { project } = (await import("smol-toml")).parse(text) as {
    project?: { name?: string; dependencies?: string[] };
  };
  return { name: project?.name, ...pip(project?.dependencies?.join("\n") ?? "") };
}

function pip(text: string): Dependencies {
  return {
    dependencies: pairs(text, /^([A-Za-z\d][\w.-]*)(?:\[[^\]\n]*\])?[ \t]*(?:([<>=!~][^;#\r\n]*)|(?=[;#@]|$))/gm),
  };
}

const READERS = new Map<string, (text: string) => Dependencies | Promise<Dependencies>>([
  ["package.json", npm],
  ["pom.xml", maven],
  ["requirements.txt", pip],
  ["pyproject.toml", pyproject],
  ["go.mod", (text) => ({ dependencies: pairs(text, /^(?:require)?[ \t]+(\S+) (v\S+)/gm) })],
]);

export const manifestReaderOf = (path: string): ((text: string) => Dependencies | Promise<Dependencies>) | undefined =>
  READERS.get(basename(path));

const FRAMEWORKS: Record<string, RegExp> = {
  CAP: /^@sap\/cds(-dk)?$|^com\.sap\.cds:/,
  HDI: /^@sap\/hdi-deploy$/,
  "SAP HANA client": /^(@sap\/hana-client|@cap-js\/hana|hdb|hdbcli|hana[-_]ml|com\.sap\.cloud\.db\.jdbc:ngdbc)$/,
  "SAP Cloud SDK": /^@sap-cloud-sdk\//,
  "SAP Approuter": /^@sap\/approuter$/,
  UI5: /^@(ui5|sapui5|openui5)\//,
  Express: /^express$/,
  NestJS: /^@nestjs\/core$/,
  React: /^react$/,
  "Next.js": /^next$/,
  Vue: /^vue$/,
  Angular: /^@angular\/core$/,
  "Spring Boot": /^org\.springframework\.boot:/,
  Django: /^django$/i,
  Flask: /^flask$/i,
  FastAPI: /^fastapi$/i,
};

export function frameworksOf(manifests: readonly Dependencies[]): string[] {
  const names = manifests.flatMap((each) => Object.keys({ ...each.dependencies, ...each.devDependencies }));
  return Object.keys(FRAMEWORKS).filter((framework) => names.some((name) => FRAMEWORKS[framework]!.test(name)));
}

type Part = { name?: string; type?: string; path?: string; requires?: Part[] };

/** Names and types only: an MTA's parameters and properties can hold secrets. */
export async function mtaOf(text: string): Promise<object> {
  const { parse } = await import("yaml");
  const { ID, version, modules, resources } = parse(text, {
    schema: "failsafe",
    logLevel: "error",
    prettyErrors: false,
  });
  const partsOf = (parts: Part[] | undefined): object[] =>
    [...(parts ?? [])].map(({ name, type, path, requires }) => ({
      name,
      type,
      path,
      requires: requires ? requires.map((each) => each.name) : undefined,
    }));
  return { id: ID, version, modules: partsOf(modules), resources: partsOf(resources) };
}
