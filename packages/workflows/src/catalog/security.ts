import { step } from "../steps.ts";
import * as common from "./common-steps.ts";
import type { Workflow } from "./workflow.ts";

const account = step(
  "inspectUser",
  { user: "<user>" },
  "Read the account.",
  "Whether it is locked, deactivated or expired, and when it last logged on.",
);

export const security: readonly Workflow[] = [
  {
    id: "security-review",
    title: "Review the system's security",
    summary: "Gather what an audit asks about accounts, passwords, encryption and grants.",
    tags: ["security", "audit", "compliance"],
    intents: [
      "prepare for a security audit",
      "an audit is coming, what will they find",
      "harden the database before go-live",
      "evidence for the auditors",
      "Sicherheitsprüfung vorbereiten",
    ],
    steps: [
      common.scanSecurity,
      step(
        "pwdPolicy",
        { users: true },
        "Read the password rules.",
        "Weak rules, and people whose password never expires.",
      ),
      common.checkEncryption,
      common.expiringCertificates,
      step("auditLog", { preset: "grants" }, "List recent grants.", "Any that no request accounts for."),
    ],
  },
  {
    id: "user-access-review",
    title: "Review a user's access",
    summary: "See what a user may do, why, and what it has done.",
    tags: ["security", "users", "privileges", "audit"],
    intents: [
      "recertify a user's authorisations",
      "an employee is leaving, what can the account do",
      "least privilege review of a technical user",
    ],
    steps: [
      account,
      common.broadPrivileges,
      common.traceGrants,
      step(
        "auditLog",
        { user: "<user>", days: 90 },
        "See what it did in 90 days.",
        "Actions outside its job. Only what an audit policy covers is here.",
      ),
    ],
  },
  {
    id: "missing-privilege",
    title: "Resolve an insufficient-privilege error",
    summary: "Find the privilege behind error 258, and the narrowest grant that ends it.",
    tags: ["security", "privileges", "troubleshooting"],
    intents: [
      "a user gets insufficient privilege",
      "not authorized, which grant is missing",
      "Berechtigungsfehler beheben",
    ],
    steps: [
      step(
        "privilegeError",
        { guid: "<guid>" },
        "Look up the error.",
        "Who lacks which privilege on what. It can be a view's owner, and not the caller.",
      ),
      {
        ...common.traceGrants,
        lookFor: "A role of the user's job, which is a better place for the grant than the user.",
      },
      step(
        "roles",
        {},
        "List the roles.",
        "One that is meant for this access. Have the object's owner agree before anything is granted.",
      ),
    ],
  },
  {
    id: "locked-user",
    title: "Find out why a user is locked out",
    summary: "Find why an account cannot log on, and what keeps locking it.",
    tags: ["security", "users", "troubleshooting"],
    intents: ["the technical user gets locked again and again", "a colleague cannot log on", "Benutzer ist gesperrt"],
    steps: [
      account,
      common.failedLogons,
      step(
        "pwdPolicy",
        {},
        "Read the password rules.",
        "How many attempts lock an account, and for how long.",
        "A client still sends the old password: it would lock the account again.",
      ),
      step(
        "runSql",
        { sql: 'ALTER USER "<user>" RESET CONNECT ATTEMPTS', dryRun: true },
        "Preview unlocking it.",
        "The statement. A user administrator runs it without dryRun.",
      ),
    ],
  },
];
