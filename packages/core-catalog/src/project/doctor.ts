import { CommandError, type Context, type Database, defineCommand, sql, type Target } from "@hana-mcp/command";
import * as z from "zod";
import { hiddenRows } from "../shared/checks.ts";
import { type Fault, networkFault } from "./network.ts";

const STEPS = ["configuration", "host", "port", "tls", "login", "schema", "privileges"] as const;
const INVALID_SCHEMA = 362;

type Passed = Partial<Record<Fault["step"], string>>;

export interface Diagnosis {
  ok: boolean;
  steps: { step: Fault["step"]; status: "ok" | "failed" | "skipped"; message?: string }[];
  /** For the step that failed. */
  mend?: readonly string[];
}

const noSchema = (schema: string | undefined): Fault => ({
  step: "schema",
  message: `The user sees no schema ${schema}.`,
  mend: [
    "Correct the connection's schema, whose letter case counts, or remove it. Or grant the user SELECT on that schema.",
  ],
});

async function whyNoLogin(target: Target, error: unknown): Promise<Fault> {
  if ((error as CommandError).code === INVALID_SCHEMA) return noSchema(target.schema);
  if (!(error instanceof CommandError) || !/^(CONNECTION|AUTHENTICATION)_ERROR$/.test(error.category)) throw error;
  // A user store key keeps its address to itself.
  const below = error.category === "CONNECTION_ERROR" && target.host ? await networkFault(target, error) : undefined;
  return below ?? { step: "login", message: error.message, mend: error.causes };
}

/** The login comes first and once. Only if it fails are the layers beneath it probed. */
async function examine(db: Database, target: Target, passed: Passed): Promise<Fault | undefined> {
  let row: { USER_NAME: string; SCHEMA_NAME: string; VISIBLE: number } | undefined;
  try {
    [row] = await db.query<NonNullable<typeof row>>(sql`
      SELECT CURRENT_USER AS USER_NAME, CURRENT_SCHEMA AS SCHEMA_NAME,
        (SELECT COUNT(*) FROM SYS.SCHEMAS WHERE SCHEMA_NAME = CURRENT_SCHEMA) AS VISIBLE
      FROM SYS.DUMMY`);
  } catch (error) {
    return whyNoLogin(target, error);
  }
  const { USER_NAME: user, SCHEMA_NAME: schema, VISIBLE: visible } = row!;
  Object.assign(passed, { login: `Logged in as ${user}.`, schema: `The current schema is ${schema}.` });
  // A restricted user has no schema of its own, and needs none.
  if (!visible && target.schema) return noSchema(schema);
  const hidden = await hiddenRows(db);
  return (
    hidden && {
      step: "privileges",
      message: `Queries work, but monitoring will be incomplete. ${hidden.message}`,
      mend: [`If you want monitoring, have an administrator run: ${hidden.needs}`],
    }
  );
}

async function firstFault({ db, settings }: Context, passed: Passed): Promise<Fault | undefined> {
  let target: Target;
  try {
    target = await db.target();
  } catch (error) {
    // Only an error has the server's folders taken out for a remote caller.
    if (!(error instanceof CommandError) || settings.remote) throw error;
    return {
      step: "configuration",
      message: error.message,
      mend: error.causes.length ? error.causes : ["Correct that, and try again."],
    };
  }
  Object.assign(passed, {
    configuration: `Found in ${target.source}.`,
    host: target.host ? `${target.host} has an address.` : "The user store key names it.",
    port: target.host ? `Port ${target.port} is open.` : "The user store key names it.",
    tls: target.encrypt ? "On." : "Off: the data travels unencrypted.",
    login: "Accepted.",
    privileges: "The user sees all rows of the monitoring views.",
  });
  return examine(db, target, passed);
}

export const doctor = defineCommand({
  name: "doctor",
  category: "connection-auth",
  summary:
    "Test the connection step by step, from the file to the privileges, and say how to mend the first step that fails.",
  notes: [
    "The steps are configuration, host, port, TLS, login, schema and monitoring privileges. A password is tried once.",
  ],
  tags: ["connection", "troubleshoot", "tls", "login", "setup"],
  useCases: ["Find out why a call cannot connect", "Check a new connection file"],
  intents: [
    "I cannot connect to the database",
    "why does the connection fail",
    "check my connection setup step by step",
    "connection refused",
    "is it the network, the certificate or the password",
    "the SSL handshake fails",
    "is the host reachable and the port open",
    "error -10709 connection failed",
    "authentication failed when logging in",
    "is my default-env.json being picked up",
    "it worked yesterday and now nothing connects",
    "something like R3trans -d for this connection",
    "Warum klappt die Verbindung nicht",
    "Verbindungsfehler Schritt für Schritt eingrenzen",
    "the login times out from my machine",
    "authentication failed although the password is right",
    "TLS handshake error, certificate not trusted",
    "getaddrinfo ENOTFOUND for the host",
    "it connected yesterday and today the socket is reset",
    "is my IP address on the allowlist",
    "find out why the connection does not work",
    "Verbindung schlägt fehl",
  ],
  related: ["status", "connect", "hc"],
  effect: "read",
  input: () => z.object({}),
  examples: [
    {
      title: "Find what is wrong with the connection",
      args: {},
      expect: "Each step as ok, failed or skipped, and `mend` for the one that failed.",
      tips: ["Pass the __projectContext of the call that failed."],
    },
  ],
  async run(_, context): Promise<Diagnosis> {
    const passed: Passed = {};
    const fault = await firstFault(context, passed);
    const failedAt = fault ? STEPS.indexOf(fault.step) : STEPS.length;
    const steps = STEPS.map((step, at): Diagnosis["steps"][number] =>
      at < failedAt
        ? { step, status: "ok", message: passed[step] }
        : at > failedAt
          ? { step, status: "skipped" }
          : { step, status: "failed", message: fault?.message },
    );
    return { ok: !fault, steps, mend: fault?.mend };
  },
  nextSteps({ ok, steps }) {
    const failed = steps.find(({ status }) => status === "failed")?.step;
    return [
      (ok || failed === "privileges") && { why: "See which schemas there are.", command: "schemas" },
      (failed === "port" || failed === "tls") && { why: "If it is HANA Cloud, see whether it runs.", command: "hc" },
    ];
  },
});
