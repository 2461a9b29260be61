import {
  CommandError,
  DatabaseError,
  defineCommand,
  param,
  parameterError,
  quoteName,
  recordsOf,
  type Step,
  sql,
} from "@hana-mcp/command";
import * as z from "zod";

type Detail = Record<string, string | null>;

const PROCEDURE = "SYS.GET_INSUFFICIENT_PRIVILEGE_ERROR_DETAILS";
const NAMED_BY_TYPE = /^(USERGROUP|ROLEGROUP|PSE|REMOTE SOURCE)$/;

/** None where no single GRANT follows from the row, as for an analytic privilege or a role. */
function grantFor(detail: Detail): string | undefined {
  const { PRIVILEGE, SCHEMA_NAME: schema, OBJECT_NAME: object, OBJECT_TYPE: type, CHECKED_USER_NAME: user } = detail;
  // HANA lists alternatives as "A or B".
  const [privilege] = PRIVILEGE?.split(" or ") ?? [];
  if (!privilege || !user || detail.IS_MISSING_ANALYTIC_PRIVILEGE === "TRUE") return undefined;
  if (object && !schema && !NAMED_BY_TYPE.test(type ?? "")) return undefined;
  const kind = object ? (schema ? "" : `${type} `) : "SCHEMA ";
  const on = schema || object ? ` ON ${kind}${sql.id(schema || undefined, object || undefined).text}` : "";
  const option = detail.IS_MISSING_GRANT_OPTION === "TRUE" ? ` WITH ${on ? "GRANT" : "ADMIN"} OPTION` : "";
  return `GRANT ${privilege}${on} TO ${quoteName(user)}${option}`;
}

/** The user who hit the error may seldom look it up, but the server's own connection often may. */
const THROUGH_DEFAULT_CONNECTION: Step[] = [
  {
    why: "Look it up through the server's default connection, if that is an administrator's of this database.",
    args: { __projectContext: {} },
  },
  { why: "See the user's roles and privileges.", command: "status", args: { priv: true } },
];

export const privilegeError = defineCommand({
  name: "privilegeError",
  aliases: ["pe", "privilegeerror", "privilegerror", "getInsuffficientPrivilegeErrorDetails"],
  category: "analysis-tools",
  summary:
    "Look up the missing privilege behind the GUID of an insufficient-privilege error, with the GRANT that ends it.",
  notes: [`It needs EXECUTE on ${PROCEDURE}.`],
  tags: ["privileges", "errors", "258"],
  useCases: ["Turn error 258 into the GRANT to ask for", "Find the view owner who lacks a grant option"],
  intents: [
    "insufficient privilege error with a guid",
    "which privilege is missing",
    "error 258",
    "detailed info for this error can be found with guid",
    "I get not authorized when I select from the view",
    "permission denied, what do I have to grant",
    "decode the authorization error",
    "HDI deployment fails with insufficient privilege",
    "last failed authorization check like SU53",
    "access denied on a calculation view",
    "welche Berechtigung fehlt",
    "Fehler unzureichende Berechtigung auflösen",
    "insufficient privilege: Not authorized",
    "I get error 258 when I select",
    "insufficient privilege: Detailed info for this error can be found with guid",
    "I get not authorized, which grant is missing",
    "error 258 when selecting from a view",
    "decode the authorization error's id",
    "what do I have to grant to make this error go away",
  ],
  related: ["grantChains", "inspectUser"],
  effect: "read",
  input: () => z.object({ guid: param.name("The GUID, or the error message that holds it") }),
  parameterAliases: { error: "guid" },
  examples: [
    {
      title: "Explain error 258",
      args: { guid: "<guid>" },
      expect: "The user, the privilege and the object, and a GRANT statement.",
      tips: ["When the checked user is not the session's, the owner of a view or procedure lacks the privilege."],
    },
  ],
  async run(args, { db }) {
    const guid = /\b[\dA-F]{32}\b/.exec(args.guid.toUpperCase())?.[0];
    if (!guid) throw parameterError("guid has to hold the 32 hexadecimal digits that error 258 gives.");
    const statement = sql`CALL ${sql.raw(PROCEDURE)}(${sql.literal(guid)}, ?)`;
    const table = await db
      .inspect((session) => session.table(statement))
      .catch(async (error: unknown) => {
        if (!(error instanceof DatabaseError && error.code === 258)) throw error;
        // Left as it is, this error would suggest looking up its own GUID, without end.
        throw new CommandError({
          category: "PRIVILEGE_ERROR",
          code: 258,
          message: "This user may not look up privilege errors.",
          causes: [
            `An administrator can look it up with: ${statement.text}`,
            `Or allow it with: GRANT EXECUTE ON ${PROCEDURE} TO ${quoteName((await db.facts()).user)}`,
          ],
          next: (await db.target()).source === "__projectContext" ? THROUGH_DEFAULT_CONNECTION : [],
        });
      });
    const missing = recordsOf<Detail>(table).map((detail) => ({
      time: detail.CREATE_TIME,
      sessionUser: detail.SESSION_USER_NAME,
      checkedUser: detail.CHECKED_USER_NAME,
      privilege: detail.PRIVILEGE,
      objectType: detail.OBJECT_TYPE || undefined,
      schema: detail.SCHEMA_NAME || undefined,
      object: detail.OBJECT_NAME || undefined,
      lacksGrantOption: detail.IS_MISSING_GRANT_OPTION === "TRUE",
      lacksAnalyticPrivilege: detail.IS_MISSING_ANALYTIC_PRIVILEGE === "TRUE",
      grant: grantFor(detail),
    }));
    if (missing.length === 0)
      throw parameterError(`This database has no details for the GUID ${guid}.`, {
        causes: [
          "The error came from another database.",
          "HANA keeps details for a limited time: repeat the failing statement for a new GUID.",
        ],
      });
    return { guid, missing };
  },
  nextSteps: ({ missing: [first] }) => [
    first?.grant !== undefined && {
      why: "Preview the grant.",
      command: "runSql",
      args: { sql: first.grant, dryRun: true },
    },
    first && { why: "See what the user holds now.", command: "grantChains", args: { user: first.checkedUser } },
  ],
});
