import { cfServiceKey, defineCommand, param, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { hanaServiceEntry } from "../admin/credentials.ts";
import { credentialFile, outputParameters, trySavedFile } from "../project/credential-file.ts";
import { cfParameter, programOptions, refuseXs, STAND_INS } from "./cf-api.ts";

export const serviceKey = defineCommand({
  name: "serviceKey",
  aliases: ["key", "servicekey", "service-key"],
  category: "connection-auth",
  summary: "Read a Cloud Foundry service key and save it as the project's default-env.json.",
  notes: [
    "The key has to exist: cf create-service-key INSTANCE KEY makes one, and with it database users.",
    "Unlike hana-cli, it validates the server's certificate by default.",
    STAND_INS,
  ],
  tags: ["service key", "credentials", "cloud foundry", "connection"],
  useCases: ["Connect a project to an HDI container", "Refresh default-env.json after a key was rotated"],
  intents: [
    "connect with a service key",
    "fetch the credentials of my HDI container from Cloud Foundry",
    "save the cf service key as default-env.json",
    "set up local access to the deployed container",
    "download the service key of an instance",
    "the key was rotated, refresh my local credentials",
    "hook this project up to the hdi-shared instance",
    "get the login for a BTP service instance into a file",
    "cf service-key",
    "I deployed to BTP and want to query that database from my laptop",
    "Mit einem Service Key verbinden",
    "Serviceschlüssel holen und speichern",
    "fetch the service key of my instance and save the credentials",
    "fetch the credentials of my cf service instance",
    "connect using a service key",
    "bind my local project to the HDI instance in Cloud Foundry",
    "download the key into default-env.json",
    "Service-Key holen",
  ],
  related: ["hdi", "connect", "copy2Env", "doctor"],
  effect: "write-file",
  effectOf: ({ save }) => (save ? "write-file" : "read"),
  offline: true,
  input: () =>
    z.object({
      instance: param.name("Service instance"),
      key: param.name("Its service key; default: INSTANCE-key, as cds bind names it").optional(),
      encrypt: param.flag("Use TLS", true),
      validate: param.flag("Validate the server's certificate", true),
      cf: cfParameter(),
      save: param.flag("Save it; false only shows where the key leads", true),
      ...outputParameters("default-env.json"),
    }),
  parameterAliases: { ssl: "encrypt", validatecertificate: "validate", cmd: "cf" },
  examples: [
    {
      title: "Connect the project to a container",
      args: { instance: "<instance>", key: "<key>" },
      expect: "The file, and the host, user and schema that it names; never the password.",
      tips: ["hdi lists the instances, and cf service-keys INSTANCE their keys."],
    },
  ],
  async run({ instance, key = `${instance}-key`, encrypt, validate, cf, save, ...output }, context) {
    refuseXs(cf);
    const credentials = await cfServiceKey(instance, key, programOptions(context));
    const { host, port, user, schema, password } = credentials;
    if (!host || !user || !password)
      throw parameterError(`The key ${key} of ${instance} holds no database login.`, {
        causes: [
          "The key of a HANA Cloud instance has none. Take that of an HDI container or a schema, or use connect.",
        ],
        next: [{ why: "List the HDI containers.", command: "hdi" }],
      });
    const entry = hanaServiceEntry(instance, { ...credentials, encrypt, sslValidateCertificate: validate });
    const saved = save
      ? await (await credentialFile(context, output)).save({ VCAP_SERVICES: { hana: [entry] } })
      : undefined;
    return { ...saved, instance, key, host, port, user, schema };
  },
  nextSteps: trySavedFile,
});
