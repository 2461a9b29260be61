import { X509Certificate } from "node:crypto";
import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import type { Compiler } from "../sql/compiler.ts";
import { ddl, type Statements } from "../statements/plan.ts";
import type { Row } from "../system-views/define.ts";
import { administrationOf, type Certificate, type Pse } from "./state.ts";

function parseCertificate(pem: string): Omit<Certificate, "id"> {
  try {
    const { subject, issuer, validFrom, validTo } = new X509Certificate(pem);
    const names = { subject: subject.replaceAll("\n", ", "), issuer: issuer.replaceAll("\n", ", ") };
    return { ...names, validFrom: new Date(validFrom), validUntil: new Date(validTo), pem };
  } catch {
    throw new SqlError(5634, "Certificate definition inconsistent");
  }
}

function existingPse(compiler: Compiler): Pse {
  const name = compiler.tokens.name();
  const pse = administrationOf(compiler.session).pses.get(name);
  if (!pse) throw new SqlError(5639, `PSE does not exist: ${name}`);
  if (pse.owner !== compiler.user.name) compiler.require("TRUST ADMIN");
  return pse;
}

export const TRUST_STATEMENTS: Statements = {
  "CREATE CERTIFICATE"(compiler) {
    const { tokens } = compiler;
    const { certificates } = administrationOf(compiler.session);
    compiler.require("CERTIFICATE ADMIN");
    const id = compiler.catalog.newId();
    const name = tokens.sees("FROM") ? `_SYS_CERTIFICATE_${id}` : tokens.name();
    tokens.expect("FROM");
    const certificate = parseCertificate(tokens.take("string"));
    const comment = tokens.accept("COMMENT") && tokens.take("string");
    if (certificates.has(name)) throw new SqlError(5635, `Certificate already exists: ${name}`);
    return ddl(compiler, () => certificates.set(name, { id, comment, ...certificate }));
  },
  "CREATE PSE"(compiler) {
    const { pses } = administrationOf(compiler.session);
    compiler.require("TRUST ADMIN");
    const name = compiler.tokens.name();
    if (pses.has(name)) throw new SqlError(5638, `PSE already exists: ${name}`);
    const pse = { id: compiler.catalog.newId(), owner: compiler.user.name, certificates: [], providers: [] };
    return ddl(compiler, () => pses.set(name, pse));
  },
  "ALTER PSE"(compiler) {
    const { tokens } = compiler;
    const pse = existingPse(compiler);
    tokens.expect("ADD CERTIFICATE");
    const names = tokens.commas(() => tokens.name());
    const missing = names.find((name) => !administrationOf(compiler.session).certificates.has(name));
    if (missing) throw new SqlError(5636, `Certificate does not exist: ${missing}`);
    return ddl(compiler, () => pse.certificates.push(...names));
  },
  "SET PSE"(compiler) {
    const { tokens } = compiler;
    const pse = existingPse(compiler);
    tokens.expect("PURPOSE JWT FOR PROVIDER");
    const providers = tokens.commas(() => tokens.name());
    const missing = providers.find((name) => !administrationOf(compiler.session).jwtProviders.has(name));
    if (missing) throw new SqlError(4229, `invalid provider name: ${missing}`);
    return ddl(compiler, () => Object.assign(pse, { purpose: "JWT", providers }));
  },
  "CREATE JWT PROVIDER"(compiler) {
    const { tokens } = compiler;
    const { jwtProviders } = administrationOf(compiler.session);
    compiler.require("CREATE JWT PROVIDER");
    const name = tokens.name();
    tokens.expect("WITH ISSUER");
    const issuer = tokens.take("string");
    tokens.expect("CLAIM");
    const claim = tokens.take("string");
    tokens.expect("AS EXTERNAL IDENTITY");
    if (jwtProviders.has(name)) throw new SqlError(4228, `provider already exists: ${name}`);
    if ([...jwtProviders.values()].some((other) => other.issuer === issuer))
      throw new SqlError(4238, `duplicate provider for this issuer: ${issuer}`);
    return ddl(compiler, () => jwtProviders.set(name, { issuer, claim, owner: compiler.user.name }));
  },
};

function visible<Item>({ database, user }: Session, items: Map<string, Item>): [string, Item][] {
  const { security } = database.catalog;
  const sees =
    security.readsCatalog(user) || security.may(user, "TRUST ADMIN") || security.may(user, "CERTIFICATE ADMIN");
  return sees ? [...items] : [];
}

const commonName = (distinguished: string): string | undefined => /CN=([^,]*)/.exec(distinguished)?.[1];
const psesOf = (session: Session): [string, Pse][] => visible(session, administrationOf(session).pses);
const identityOf = (name: string, { id, validFrom, validUntil }: Certificate): Row => ({
  CERTIFICATE_NAME: name,
  CERTIFICATE_ID: id,
  VALID_FROM: validFrom,
  VALID_UNTIL: validUntil,
});

export const TRUST_ROWS = {
  CERTIFICATES: (session: Session): Row[] =>
    visible(session, administrationOf(session).certificates).map(([name, certificate]) => ({
      ...identityOf(name, certificate),
      SUBJECT_COMMON_NAME: commonName(certificate.subject),
      ISSUER_COMMON_NAME: commonName(certificate.issuer),
      SUBJECT_DISTINGUISHED_NAME: certificate.subject,
      ISSUER_DISTINGUISHED_NAME: certificate.issuer,
      COMMENT: certificate.comment,
      CERTIFICATE: certificate.pem,
    })),
  PSES: (session: Session): Row[] =>
    psesOf(session).map(([NAME, pse]) => ({ PSE_ID: pse.id, NAME, PURPOSE: pse.purpose, OWNER_NAME: pse.owner })),
  PSE_CERTIFICATES: (session: Session): Row[] =>
    psesOf(session).flatMap(([PSE_NAME, pse]) =>
      pse.certificates.map((name) => {
        const certificate = administrationOf(session).certificates.get(name)!;
        const names = { SUBJECT_NAME: certificate.subject, ISSUER_NAME: certificate.issuer };
        return { PSE_NAME, ...identityOf(name, certificate), ...names, CERTIFICATE_USAGE: "TRUST" };
      }),
    ),
  PSE_PURPOSE_OBJECTS: (session: Session): Row[] =>
    psesOf(session).flatMap(([PSE_NAME, { purpose, providers }]) =>
      providers.map((name) => ({ PSE_NAME, PURPOSE: purpose, PURPOSE_OBJECT: name, PURPOSE_OBJECT_TYPE: "PROVIDER" })),
    ),
  JWT_PROVIDERS: (session: Session): Row[] =>
    visible(session, administrationOf(session).jwtProviders).map(([name, { issuer, claim, owner }]) => ({
      JWT_PROVIDER_NAME: name,
      ISSUER_NAME: issuer,
      EXTERNAL_IDENTITY_CLAIM: claim,
      IS_CASE_SENSITIVE: true,
      OWNER_NAME: owner,
      PRIORITY: 100,
    })),
};
