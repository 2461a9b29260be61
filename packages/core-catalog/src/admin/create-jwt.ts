import type { X509Certificate } from "node:crypto";
import {
  defineCommand,
  isPlainName,
  messageOf,
  newName,
  nodeCrypto,
  param,
  parameterError,
  type Sql,
  sql,
} from "@hana-mcp/command";
import * as z from "zod";
import { perform } from "./changes.ts";

/** Takes PEM text, with or without its line breaks, or the bare Base64 of a JWKS's x5c. */
function parseCertificate(text: string): X509Certificate {
  if (text.includes("PRIVATE KEY"))
    throw parameterError("certificate holds a private key. Pass only the issuer's public certificate.");
  if (text.split("-----BEGIN").length > 2)
    throw parameterError("certificate holds several certificates. Pass the one that signs the tokens.");
  try {
    return new (nodeCrypto().X509Certificate)(Buffer.from(text.replace(/-----[A-Z ]+-----|\\n/g, ""), "base64"));
  } catch (error) {
    throw parameterError(`certificate is not the PEM text of an X.509 certificate: ${messageOf(error)}`);
  }
}

export const createJWT = defineCommand({
  name: "createJWT",
  aliases: ["cJWT", "cjwt", "cJwt"],
  category: "connection-auth",
  summary:
    "Register a JWT provider with its certificate and a trust store of its own, so that the issuer's tokens can log on.",
  notes: [
    "Other providers' trust stores are left alone. On premise, named certificates and a trust store per provider need a recent HANA 2 release.",
    "Each user still needs ALTER USER … ADD IDENTITY … FOR JWT PROVIDER and ENABLE JWT.",
  ],
  tags: ["jwt", "sso", "trust"],
  useCases: ["Let an application pass its users on to the database", "Trust XSUAA or another identity provider"],
  intents: [
    "create a JWT provider",
    "set up token login",
    "trust XSUAA tokens in HANA",
    "enable single sign-on to the database",
    "import the identity provider's certificate",
    "register a token issuer",
    "configure principal propagation",
    "log on without passwords, with OAuth tokens",
    "create a PSE with purpose JWT",
    "connect IAS to HANA",
    "JWT-Provider anlegen",
    "Anmeldung per Token einrichten",
    "let tokens from our identity provider log on to HANA",
    "set up single sign-on with XSUAA",
    "establish trust with a new JWT issuer",
    "configure token based authentication",
  ],
  related: ["inspectJWT", "certificates"],
  effect: "admin",
  input: () =>
    z.object({
      name: param.name("Name of the provider; its certificate and trust store are named after it"),
      certificate: z.string().min(1).max(100_000).describe("The issuer's signing certificate, as PEM text"),
      issuer: param.name("The tokens' iss claim"),
      claim: param.name("The claim that names the user").default("user_name"),
      dryRun: param.dryRun(),
    }),
  parameterAliases: { cert: "certificate" },
  examples: [
    {
      title: "Trust an issuer",
      args: { name: "LOGIN", issuer: "https://login.example.com", certificate: "<PEM text>", claim: "sub" },
      expect: "The five steps done, and the certificate's subject and expiry.",
      tips: ["XSUAA names the user in user_name; most other issuers use sub."],
    },
  ],
  async run({ name: typed, certificate: text, issuer, claim, dryRun }, context) {
    const provider = newName(typed);
    if (!isPlainName(provider))
      throw parameterError("HANA takes only letters, digits and underscores in a provider's name.");
    const parsed = parseCertificate(text);
    const validUntil = new Date(parsed.validTo).toISOString();
    if (Date.parse(validUntil) < Date.now()) throw parameterError(`The certificate expired at ${validUntil}.`);
    const [certificate, pse] = [`${provider}_CERTIFICATE`, `${provider}_PSE`];
    const step = (does: string, statement: Sql) => ({ does, statements: [statement] });
    // The provider comes first: a name or issuer that is taken is the likeliest failure, and then nothing is left behind.
    const changes = [
      step(
        `create provider ${provider}`,
        sql`CREATE JWT PROVIDER ${sql.id(provider)} WITH ISSUER ${sql.literal(issuer)} CLAIM ${sql.literal(claim)} AS EXTERNAL IDENTITY`,
      ),
      step(
        `create certificate ${certificate}`,
        sql`CREATE CERTIFICATE ${sql.id(certificate)} FROM ${sql.literal(parsed.toString().trim())}`,
      ),
      step(`create trust store ${pse}`, sql`CREATE PSE ${sql.id(pse)}`),
      step(`add the certificate to ${pse}`, sql`ALTER PSE ${sql.id(pse)} ADD CERTIFICATE ${sql.id(certificate)}`),
      step(`use ${pse} for ${provider}`, sql`SET PSE ${sql.id(pse)} PURPOSE JWT FOR PROVIDER ${sql.id(provider)}`),
    ];
    return { provider, subject: parsed.subject, validUntil, ...(await perform(context, dryRun, { changes })) };
  },
  nextSteps: ({ dryRun }) => [
    dryRun
      ? { why: "Register it.", args: { dryRun: false } }
      : { why: "Check the provider's trust.", command: "inspectJWT" },
  ],
});
