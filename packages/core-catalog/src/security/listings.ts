import { param, schemaMatches, sql } from "@hana-mcp/command";
import * as z from "zod";
import { SEES_ALL_ROWS } from "../shared/checks.ts";
import { notingHiddenRows } from "../shared/incomplete.ts";
import { byName, defineListing, filter } from "../shared/listing.ts";

export const users = notingHiddenRows(
  defineListing({
    name: "users",
    aliases: ["listUsers", "listusers"],
    category: "security",
    summary: "List the database users with their group, state and last logon.",
    tags: ["users", "accounts"],
    useCases: ["Find an account by a part of its name", "See which accounts are deactivated or unused"],
    intents: [
      "list users",
      "which accounts exist in this database",
      "who can log on to HANA",
      "find a user by name",
      "show all technical users",
      "which users are deactivated",
      "when did each user last log in",
      "accounts that nobody uses any more",
      "database user overview like SUIM",
      "who created which user",
      "how many database users are there",
      "alle Datenbankbenutzer anzeigen",
      "welche Benutzer sind gesperrt",
      "list all database users",
      "which users are locked or deactivated",
      "who has not logged on for months",
      "find users named DEV*",
      "who has an account on this database",
      "which accounts are deactivated or locked",
      "users who have not logged on for months",
      "is there a user called MEYER",
      "all technical users",
      "alle Benutzer anzeigen",
    ],
    related: ["inspectUser", "roles", "securityScan"],
    columns:
      "USER_NAME, USERGROUP_NAME, USER_DEACTIVATED, IS_RESTRICTED, LAST_SUCCESSFUL_CONNECT, INVALID_CONNECT_ATTEMPTS, VALID_UNTIL, CREATOR, CREATE_TIME",
    from: "SYS.USERS",
    orderBy: "USER_NAME",
    filters: { user: byName("USER_NAME", "User") },
    examples: [
      { title: "All users", args: {}, expect: "ANALYST, READER and SYSTEM among others, each with its last logon." },
      {
        title: "Find a user",
        args: { user: "ANA*" },
        expect: "ANALYST.",
        tips: ["Without CATALOG READ a user sees only their own row, and the result says so."],
      },
    ],
    nextSteps: ({ rows }) => [
      rows[0] && {
        why: `See the roles and privileges of ${rows[0][0]}.`,
        command: "inspectUser",
        args: { user: rows[0][0] },
      },
      rows.length > 1 && {
        why: "Look for unused and attacked accounts.",
        command: "securityScan",
        args: { category: "users" },
      },
    ],
  }),
);

export const roles = notingHiddenRows(
  defineListing({
    name: "roles",
    aliases: ["listRoles", "listroles"],
    category: "security",
    summary: "List the global roles and those of schemas.",
    notes: ["Without `schema` every role is listed, since most roles belong to no schema."],
    tags: ["roles", "authorization"],
    useCases: ["Find the role to grant", "See the roles that an HDI container has deployed"],
    intents: [
      "list roles",
      "which roles exist",
      "find a role by name",
      "roles deployed by my HDI container",
      "show the roles of a schema",
      "is there a role for monitoring",
      "what roles can I grant",
      "catalog roles and hdbrole artifacts",
      "database roles like in PFCG",
      "who created this role",
      "alle Rollen anzeigen",
      "welche Rollen gibt es in der Datenbank",
      "list all roles",
      "roles with ADMIN in the name",
      "which roles are defined",
      "is there a role for read-only access",
      "the roles that came with my HDI container",
      "welche Rollen gibt es",
    ],
    related: ["grantChains", "privilegeAnalysis", "users"],
    columns: "ROLE_SCHEMA_NAME, ROLE_NAME, ROLE_MODE, CREATOR, CREATE_TIME",
    from: "SYS.ROLES",
    orderBy: "ROLE_SCHEMA_NAME, ROLE_NAME",
    filters: {
      role: byName("ROLE_NAME", "Role"),
      schema: {
        ...filter(
          () => param.schema().describe("Only the roles of this schema; default: all, global ones too"),
          (typed) => typed !== undefined && schemaMatches(sql`ROLE_SCHEMA_NAME`, typed),
        ),
        namesSchema: true,
      },
    },
    examples: [
      {
        title: "Find a role",
        args: { role: "REPORT*" },
        expect: "REPORTING, with no schema.",
        tips: ["grantChains shows what a role holds and who holds it."],
      },
    ],
    nextSteps: ({ rows }) =>
      rows
        .filter(([, role]) => role !== "PUBLIC")
        .slice(0, 1)
        .map(([schema, role]) => ({
          why: `See what ${role} allows.`,
          command: "grantChains",
          args: { role, schema: schema ?? undefined },
        })),
  }),
  [...SEES_ALL_ROWS, "ROLE ADMIN"],
);

export const certificates = notingHiddenRows(
  defineListing({
    name: "certificates",
    aliases: ["cert", "certs"],
    category: "security",
    summary: "List the certificates stored in the database with the days they have left, soonest to expire first.",
    notes: ["Certificates in PSE files on the host are not in the database, so they are not listed."],
    tags: ["certificates", "trust", "tls"],
    useCases: ["Renew certificates before they expire", "Find the certificate behind a failing single sign-on"],
    intents: [
      "list certificates",
      "which certificates expire soon",
      "has a certificate expired",
      "show the X.509 certificates in the database",
      "what is in the trust store",
      "certificate validity dates",
      "who issued our certificates",
      "is the root CA imported",
      "in-database certificates like STRUST",
      "which certificates must we renew this quarter",
      "Zertifikate anzeigen",
      "wann laufen die Zertifikate ab",
      "is any certificate about to expire",
      "how long is our TLS cert still valid",
      "which root CAs does the database trust",
      "issuer and subject of the installed X.509 certificates",
    ],
    related: ["inspectJWT", "encryptionStatus", "createJWT"],
    columns: `CERTIFICATE_ID, CERTIFICATE_NAME, SUBJECT_COMMON_NAME, ISSUER_COMMON_NAME, VALID_FROM, VALID_UNTIL,
      DAYS_BETWEEN(CURRENT_UTCDATE, TO_DATE(VALID_UNTIL)) AS DAYS_LEFT, "COMMENT"`,
    from: "SYS.CERTIFICATES",
    orderBy: "VALID_UNTIL, CERTIFICATE_ID",
    filters: {
      expiresWithin: filter(
        () =>
          z.int().min(0).max(36_500).optional().describe("Only those that have expired or will within this many days"),
        (days) => days !== undefined && sql`VALID_UNTIL < ADD_DAYS(CURRENT_UTCTIMESTAMP, ${sql.literal(days)})`,
      ),
    },
    presets: [{ name: "expiring", description: "What needs renewing this month", parameters: { expiresWithin: 30 } }],
    examples: [
      {
        title: "All certificates",
        args: {},
        expect: "The certificate of idp.example.com.",
        tips: ["A negative DAYS_LEFT means that it has expired."],
      },
    ],
    nextSteps: ({ rows }) => [
      rows.length > 0 && { why: "See which JWT providers rely on them.", command: "inspectJWT" },
    ],
  }),
  [...SEES_ALL_ROWS, "CERTIFICATE ADMIN", "TRUST ADMIN"],
);

export const inspectJWT = notingHiddenRows(
  defineListing({
    name: "inspectJWT",
    aliases: ["jwt", "ijwt", "iJWT", "iJwt"],
    category: "object-inspection",
    summary: "Show each JWT provider with its trust store and certificates, and whether it can verify a token.",
    notes: [
      "It shows the database's set-up and decodes no token.",
      "A trust store may hold bare public keys, which are not shown.",
    ],
    tags: ["jwt", "sso", "trust"],
    useCases: ["Find out why token logons fail", "Check a provider after createJWT"],
    intents: [
      "show the JWT providers",
      "inspect the JWT configuration",
      "why does token login fail",
      "single sign-on to the database stopped working",
      "which token issuers does HANA trust",
      "is XSUAA set up as an identity provider",
      "which claim maps a token to a user",
      "which PSE has the purpose JWT",
      "check principal propagation trust",
      "does the JWT provider have a valid certificate",
      "JWT-Konfiguration prüfen",
      "Anmeldung mit Token funktioniert nicht",
      "is JWT single sign-on configured properly",
      "token logon fails, check the provider",
      "which issuers does the database trust",
      "show the JWT setup",
    ],
    related: ["createJWT", "certificates"],
    columns: `J.JWT_PROVIDER_NAME, J.ISSUER_NAME, J.EXTERNAL_IDENTITY_CLAIM, P.NAME AS PSE_NAME, C.CERTIFICATE_ID, C.SUBJECT_NAME, C.VALID_UNTIL,
      CASE WHEN P.NAME IS NULL THEN 'NO TRUST STORE' WHEN C.CERTIFICATE_ID IS NULL THEN 'NO CERTIFICATE'
        WHEN C.VALID_UNTIL < CURRENT_UTCTIMESTAMP THEN 'EXPIRED' WHEN C.VALID_FROM > CURRENT_UTCTIMESTAMP THEN 'NOT YET VALID'
        ELSE 'VALID' END AS TRUST`,
    // On premise, a trust store that names no provider serves every provider that has none of its own.
    from: `SYS.JWT_PROVIDERS J
      LEFT JOIN SYS.PSE_PURPOSE_OBJECTS O ON O.PURPOSE = 'JWT' AND O.PURPOSE_OBJECT = J.JWT_PROVIDER_NAME
      LEFT JOIN (SELECT S.NAME, (SELECT COUNT(*) FROM SYS.PSE_PURPOSE_OBJECTS N WHERE N.PSE_NAME = S.NAME) AS PROVIDERS
        FROM SYS.PSES S WHERE S.PURPOSE = 'JWT') P ON P.NAME = O.PSE_NAME OR (O.PSE_NAME IS NULL AND P.PROVIDERS = 0)
      LEFT JOIN SYS.PSE_CERTIFICATES C ON C.PSE_NAME = P.NAME`,
    orderBy: "J.JWT_PROVIDER_NAME, P.NAME, C.CERTIFICATE_ID",
    filters: {},
    examples: [
      {
        title: "The trusted issuers",
        args: {},
        expect: "CORPORATE_IDP with its issuer and certificate.",
        tips: ["ISSUER_NAME has to equal the token's iss claim exactly."],
      },
    ],
    nextSteps: ({ rows }) => [
      rows.length === 0 && {
        why: "Register a provider.",
        command: "createJWT",
        args: { name: "<name>", issuer: "<issuer>", certificate: "<PEM text>", dryRun: true },
      },
      rows.some((row) => row.at(-1) !== "VALID") && { why: "See the stored certificates.", command: "certificates" },
    ],
  }),
);
