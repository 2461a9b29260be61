import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Context, defineCommand, param, parameterError, replyOf } from "@hana-mcp/command";
import * as z from "zod";
import { OWNER_ONLY } from "../admin/credentials.ts";
import { assertLocal } from "../shared/local.ts";
import { credentialFile, outputParameters, trySavedFile } from "./credential-file.ts";
import { dotEnvText } from "./dot-env.ts";

type Services = Record<string, { name?: string; credentials?: Record<string, unknown> }[]>;

const CARRIED_OVER = "Every other setting is carried over too, such as TARGET_CONTAINER and readOnly.";

/** A file's settings, with VCAP_SERVICES as an object whichever way it is written. */
async function settingsIn({ files, settings }: Context, path: string): Promise<{ VCAP_SERVICES: Services }> {
  assertLocal(settings, "connection files");
  const found = await files.readSettings(path);
  const written = found.VCAP_SERVICES;
  const services = typeof written === "string" && written ? replyOf(written, `VCAP_SERVICES in ${path}`) : written;
  if (!services || typeof services !== "object" || !Object.values(services).every(Array.isArray))
    throw parameterError(`${path} has no VCAP_SERVICES with lists of services, so there is nothing to convert.`);
  return { ...found, VCAP_SERVICES: services as Services };
}

async function convert(
  context: Context,
  from: string,
  output: Parameters<typeof credentialFile>[1],
): Promise<{ file: string; dryRun?: boolean; services: unknown[]; settings: string[] }> {
  const found = await settingsIn(context, from);
  // These win over VCAP_SERVICES in .env and lose in JSON, so the copy would lead to another database.
  const rival = ["HANA_HOST", "HANA_CLI_HOST", "HANA_USER_KEY"].find((name) => name in found);
  if (rival) throw parameterError(`${from} names a database twice, in VCAP_SERVICES and in ${rival}. Remove one.`);
  const file = await credentialFile(context, output);
  return {
    ...(await file.save(/\.json$/i.test(output.output) ? found : dotEnvText(found))),
    services: Object.values(found.VCAP_SERVICES).flatMap((list) => list.map(({ name }) => name)),
    settings: Object.keys(found),
  };
}

export const copy2DefaultEnv = defineCommand({
  name: "copy2DefaultEnv",
  aliases: ["copyDefaultEnv", "copyDefault-Env", "copy2defaultenv", "copydefaultenv", "copydefault-env"],
  category: "connection-auth",
  summary: "Turn the VCAP_SERVICES of the project's .env into default-env.json.",
  notes: [CARRIED_OVER],
  tags: ["credentials", "convert", "default-env"],
  useCases: [
    "Run a tool that reads only default-env.json",
    "Make the bindings of Business Application Studio readable",
  ],
  intents: [
    "convert .env to default-env.json",
    "make a default-env.json from my .env",
    "the tool wants default-env.json but I only have .env",
    "generate default-env.json",
    "turn the VCAP_SERVICES line into a JSON file",
    "Business Application Studio wrote a .env and xsenv needs JSON",
    "copy dotenv credentials into default-env",
    "hdi-deploy cannot find default-env.json",
    "unpack the one-line service bindings into readable JSON",
    "move my bindings from dotenv to the JSON format",
    ".env in default-env.json umwandeln",
    "default-env.json aus der .env erzeugen",
    "I have a .env, but the deployer wants default-env.json",
    "make default-env.json out of my dotenv file",
    "from .env to default-env.json",
  ],
  related: ["copy2Env", "copy2Secrets", "serviceKey"],
  effect: "write-file",
  offline: true,
  input: () => z.object(outputParameters("default-env.json")),
  examples: [
    { title: "Write default-env.json", args: {}, expect: "The file and the names of its services; no credentials." },
  ],
  run: (output, context) => convert(context, ".env", output),
  nextSteps: trySavedFile,
});

export const copy2Env = defineCommand({
  name: "copy2Env",
  aliases: ["copyEnv", "copyenv", "copy2env"],
  category: "connection-auth",
  summary: "Turn the project's default-env.json into a .env file.",
  notes: [CARRIED_OVER],
  tags: ["credentials", "convert", "dotenv"],
  useCases: ["Run an app that loads dotenv", "Pass the bindings to a container as an env file"],
  intents: [
    "convert default-env.json to .env",
    "make a .env file from default-env.json",
    "my app uses dotenv but the credentials are in JSON",
    "generate a .env file",
    "write VCAP_SERVICES as one line",
    "I need an env file for docker run",
    "export the service bindings as environment variables",
    "copy the credentials into dotenv format",
    "the HANA project explorer wants a .env",
    "flatten default-env.json into variables",
    "default-env.json in .env umwandeln",
    "Eine .env-Datei mit den Zugangsdaten erzeugen",
    "I have default-env.json, but cds wants a .env",
    "make a dotenv file out of default-env.json",
    "from default-env.json to .env",
  ],
  related: ["copy2DefaultEnv", "copy2Secrets"],
  effect: "write-file",
  offline: true,
  input: () => z.object(outputParameters(".env")),
  examples: [{ title: "Write .env", args: {}, expect: "The file and the names of its services; no credentials." }],
  run: (output, context) => convert(context, "default-env.json", output),
  nextSteps: trySavedFile,
});

function asFileName(name: string | undefined): string {
  if (!name || /^\.|[\\/:*?"<>|\p{Cc}]/u.test(name))
    throw parameterError(`The service, instance or key ${JSON.stringify(name ?? "")} cannot be the name of a file.`);
  return name;
}

export const copy2Secrets = defineCommand({
  name: "copy2Secrets",
  aliases: ["secrets", "make:secrets"],
  category: "connection-auth",
  summary: "Write the credentials of default-env.json as Kubernetes-style secret files, one for each value.",
  notes: [
    "The layout is FOLDER/SERVICE/INSTANCE/KEY, which @sap/xsenv reads from /etc/secrets/sapcp.",
    "The folder's name has to end in secrets, since that is how this server knows never to show its files.",
  ],
  tags: ["credentials", "kubernetes", "kyma", "secrets"],
  useCases: ["Mount service bindings into a local container", "Prepare kubectl create secret --from-file"],
  intents: [
    "create Kubernetes secrets from default-env.json",
    "write the credentials as secret files",
    "prepare the service bindings for Kyma",
    "one file per credential for a volume mount",
    "make a secrets folder for my container",
    "the pod expects /etc/secrets/sapcp",
    "convert VCAP_SERVICES to k8s format",
    "files for kubectl create secret --from-file",
    "simulate mounted secrets locally",
    "move our bindings from Cloud Foundry style to Kubernetes style",
    "Zugangsdaten als Kubernetes-Secrets ablegen",
    "Secret-Dateien für Kyma erzeugen",
    "turn my credentials into mounted secret files for Kyma",
    "service binding folder for a pod from default-env.json",
    "k8s secrets from the local credentials",
  ],
  related: ["copy2Env", "serviceKey"],
  effect: "write-file",
  offline: true,
  input: () =>
    z.object({
      envJson: param.name("File with VCAP_SERVICES").default("default-env.json"),
      secretsFolder: param.name("Folder to fill").default("secrets"),
      filter: param.names("Only the service instances with these names"),
      overwrite: param.flag("Replace files that exist"),
      dryRun: param.dryRun(),
    }),
  parameterAliases: {
    "from-file": "envJson",
    fromFile: "envJson",
    "to-folder": "secretsFolder",
    toFolder: "secretsFolder",
  },
  examples: [
    {
      title: "Write the secrets folder",
      args: {},
      expect: "The files that were written.",
      tips: ["Add the folder to .gitignore."],
    },
  ],
  async run({ envJson, secretsFolder, filter, overwrite, dryRun }, context) {
    const { files } = context;
    const wanted = filter?.map((name) => name.toLowerCase());
    const secrets = Object.entries((await settingsIn(context, envJson)).VCAP_SERVICES).flatMap(([service, instances]) =>
      instances
        .filter(({ name }) => wanted?.includes(name?.toLowerCase() ?? "") ?? true)
        .flatMap(({ name, credentials = {} }) =>
          Object.entries(credentials).map(([key, value]) => ({
            path: join(secretsFolder, ...[service, name, key].map(asFileName)),
            text: typeof value === "string" ? value : JSON.stringify(value),
          })),
        ),
    );
    if (secrets.length === 0)
      throw parameterError(`${envJson} has no credentials${filter ? ` of ${filter.join(", ")}` : ""}.`);
    const paths = await Promise.all(secrets.map(({ path }) => files.writable(path, { credentials: true, overwrite })));
    if (new Set(paths).size < paths.length)
      throw parameterError(`${envJson} has two instances of one service with the same name.`);
    // Only that layout is both hidden from callers and no other program's protected file.
    const stray = paths.find((path) => !/secrets([\\/][^\\/]+){2}[\\/][^\\/.]+$/.test(path) || !files.isExcluded(path));
    if (stray)
      throw parameterError(
        `${stray} is no place for a secret: the folder's name has to end in secrets, and a key's can have no dot.`,
      );
    const result = { columns: ["FILE"], rows: secrets.map(({ path }) => [path]) };
    if (dryRun) return { dryRun, ...result };
    const replaced = paths.filter((path) => existsSync(path)).length;
    if (replaced) await context.confirm({ what: `replace ${replaced} secret files in ${secretsFolder}` });
    await Promise.all(secrets.map(({ path, text }) => files.write(path, text, { ...OWNER_ONLY, overwrite })));
    return result;
  },
});
