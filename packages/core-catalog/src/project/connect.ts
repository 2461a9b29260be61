import { readFile } from "node:fs/promises";
import { defineCommand, type Files, param, parameterError } from "@hana-mcp/command";
import * as z from "zod";
import { serviceEntry } from "../admin/credentials.ts";
import { credentialFile, outputParameters, trySavedFile } from "./credential-file.ts";

/** Only the certificates: a PEM file can hold a private key too. */
async function certificatesIn(files: Files, path: string): Promise<string> {
  const text = await readFile(await files.readable(path, { credentials: true }), "latin1");
  const found = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  if (!found) throw parameterError(`The trustStore ${path} holds no certificate in PEM form.`);
  return found.join("\n");
}

export const connect = defineCommand({
  name: "connect",
  aliases: ["login"],
  category: "connection-auth",
  summary: "Try a login with a host, user and password, and save it in the project if it works.",
  notes: [
    "It does not change the server's default database. Later calls reach default-env-admin.json with `admin: true`.",
    "The password passes through the conversation. To avoid that, write the connection file yourself.",
  ],
  tags: ["connection", "login", "credentials", "setup"],
  useCases: ["Set up a project's first connection", "Keep an administrator's login beside that of the container"],
  intents: [
    "connect to my HANA database with host, user and password",
    "set up a new connection",
    "log in as DBADMIN and remember it",
    "save these credentials for the project",
    "create default-env-admin.json",
    "I have a hostname and a password, how do I get started",
    "add a connection to another system",
    "store my logon data so I need not type it again",
    "sign in to the on-premise tenant",
    "my password changed, update the saved login",
    "Verbindung zur Datenbank einrichten",
    "Mit Benutzer und Passwort anmelden und speichern",
    "set up a connection to my database",
    "here are host, port, user and password",
    "how do I configure which database to use",
    "log in to hana.example.com:443 as MEYER",
    "here are host, port, user and password, use them",
    "set up the connection to my HANA Cloud database",
    "use the stored key from hdbuserstore to sign in",
    "I have no connection configured yet",
    "switch to another database with these credentials",
    "remember this login for the project",
  ],
  related: ["status", "doctor", "serviceKey"],
  effect: "write-file",
  effectOf: ({ save }) => (save ? "write-file" : "read"),
  offline: true,
  input: () =>
    z.object({
      connection: param.name("HOST:PORT; without a port, 443 for HANA Cloud and otherwise 30013"),
      user: param.name("Database user"),
      password: param.name("Its password"),
      database: param.name("Tenant, if the port is that of the system database").optional(),
      encrypt: z.boolean().optional().describe("Use TLS; default: yes, unless the host is this machine"),
      trustStore: param.name("PEM file with the certificate to trust").optional(),
      save: param.flag("Save the login; false only tries it", true),
      ...outputParameters("default-env-admin.json"),
    }),
  parameterAliases: { ssl: "encrypt", trust: "trustStore", uk: "userstorekey", userstore: "userstorekey" },
  refused: {
    userstorekey:
      'A user store key is this machine\'s own login, so only you can choose one: write {"userKey": "KEY"} into default-env.json.',
  },
  examples: [
    {
      title: "Save a login",
      args: { connection: "<host:port>", user: "<user>", password: "<password>" },
      expect: "The database and user that answered, and the file.",
      tips: ['output: "default-env.json" makes it the project\'s usual connection.'],
    },
  ],
  async run({ connection: host, user, password, database, encrypt, trustStore: pem, save, ...output }, context) {
    const file = save ? await credentialFile(context, output) : undefined;
    const trustStore = pem && (await certificatesIn(context.files, pem));
    const port = /\.ondemand\.com$/i.test(host) ? 443 : undefined;
    const db = context.connect({ host, port, user, password, database, encrypt, trustStore });
    const facts = await db.facts();
    const entry = await serviceEntry(db, "hana", { user, password, sslTrustStore: trustStore });
    const saved = await file?.save({ VCAP_SERVICES: { hana: [entry] } });
    return { ...saved, database: facts.databaseName, user: facts.user, schema: facts.schema, version: facts.version };
  },
  nextSteps: trySavedFile,
});
