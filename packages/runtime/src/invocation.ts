import { setMaxListeners } from "node:events";
import {
  type Arguments,
  type Attachment,
  type Command,
  type Context,
  type Effect,
  effectOfCall,
  isTable,
  type JobState,
  type Loss,
  messageOf,
  notAllowed,
  type ProjectContext,
  type Step,
} from "@hana-mcp/command";
import { explainError } from "@hana-mcp/guidance";
import { type Parsed, parseArguments, projectIn } from "./arguments.ts";
import { writeAudit } from "./audit.ts";
import type { Caller } from "./caller.ts";
import { confirmLoss } from "./confirmation.ts";
import { GuardedDatabase } from "./database.ts";
import { filesOf } from "./files.ts";
import { fitResult } from "./fit-result.ts";
import type { Answer, ErrorReport } from "./outcome.ts";
import { type Caps, capsOf, cursorAt, pageOf } from "./paging.ts";
import { mayAdminister, mayWrite, refusalOf } from "./policy.ts";
import { route } from "./route.ts";
import { Secrets } from "./secrets.ts";
import { withoutServerPaths } from "./server-paths.ts";
import type { Services } from "./services.ts";
import { type Origin, Steps } from "./steps.ts";
import { EXECUTE } from "./tools.ts";

const [STATEMENT_SECONDS, LONG_STATEMENT_SECONDS] = [45, 3600];
const LONGEST_MESSAGE = 4000;

/** One call on the one path: parse, check the policy, run, then shape the result or explain the error. */
export class Invocation {
  readonly started = Date.now();
  readonly steps: Steps;
  /** Known once its name has been looked up. */
  command: Command | undefined;
  progress: JobState["progress"];
  readonly #services: Services;
  readonly #tool: string;
  readonly #stop = new AbortController();
  readonly #secrets = new Secrets();
  readonly #databases: GuardedDatabase[] = [];
  readonly #attachments: Attachment[] = [];
  readonly #origin: Origin;
  #caller: Caller;
  #effect: Effect | undefined;

  constructor(services: Services, tool: string, caller: Caller) {
    // Each running statement listens, and older versions of Node warn of a leak at eleven.
    setMaxListeners(0, this.#stop.signal);
    this.#services = services;
    this.#tool = tool;
    this.#caller = caller;
    this.#origin = { given: {}, grants: caller.grants };
    this.steps = new Steps(services, this.#origin);
  }

  cancel(reason: unknown): void {
    this.#stop.abort(reason);
  }

  /** The call has been answered with a job, so its client is no longer listening. */
  detach(): void {
    this.#caller = { ...this.#caller, progress: undefined, log: undefined };
  }

  /** Never rejects: a failure is an answer too. */
  async answer(given: Arguments): Promise<Answer> {
    let answer: Answer;
    this.#secrets.add({ given, connection: this.#caller.connection });
    try {
      answer = await this.#run(this.#admit(given));
    } catch (error) {
      answer = await this.#failure(this.#stop.signal.aborted ? this.#stop.signal.reason : error);
    }
    // Whatever the command left running beside a failed step ends here.
    if (answer.isError) this.cancel(notAllowed("The call has ended."));
    this.#audit(answer);
    return answer;
  }

  #admit(given: Arguments): Parsed {
    const { registry, options } = this.#services;
    const { name, raw } = route(this.#tool, given);
    const { __projectContext: _, ...rest } = raw;
    Object.assign(this.#origin, { given: rest, project: projectIn(raw) });
    this.#secrets.add({ raw, project: this.#origin.project });
    const command = (this.command = this.#origin.command = registry.get(name));
    const parsed = parseArguments(command, raw);
    Object.assign(this.#origin, { given: parsed.given, project: parsed.project });
    this.#effect = effectOfCall(command, parsed.args);
    const refusal = refusalOf(command, parsed.args, options, this.#caller.grants);
    if (this.#tool === EXECUTE && this.#effect !== "read") {
      const apply = { why: "Run it as a change.", ...this.steps.toCall({ args: { confirm: parsed.given.confirm } }) };
      throw notAllowed(`${EXECUTE} only reads, and this call has the effect ${this.#effect}.`, {
        causes: refusal ? [`It ${refusal}.`] : [],
        details: { suggestions: [apply] },
      });
    }
    const preview = "dryRun" in command.input().shape && !parsed.args.dryRun;
    if (refusal)
      throw notAllowed(`This call of ${command.name} ${refusal}.`, {
        next: preview ? [{ why: "See what it would do.", args: { dryRun: true } }] : [],
      });
    return parsed;
  }

  #contextOf(command: Command, parsed: Parsed, caps: Caps): Context {
    const services = this.#services;
    const { options } = services;
    const { grants, name, id = name } = this.#caller;
    const { signal } = this.#stop;
    const page = pageOf(command, parsed, caps);
    const asked = parsed.args.timeout ?? parsed.args.timeoutSeconds;
    const timeoutSeconds =
      typeof asked === "number" && asked > 0
        ? asked
        : command.long
          ? LONG_STATEMENT_SECONDS
          : (options.timeout ?? STATEMENT_SECONDS);
    const confirm = (loss: Loss, database?: string): Promise<void> =>
      confirmLoss(loss, database, this.#caller, parsed.confirm);
    const writesDatabase = this.#effect === "write-db" || this.#effect === "admin";
    const connect = (project: ProjectContext | undefined): GuardedDatabase => {
      const access = {
        services,
        caller: this.#caller,
        secrets: this.#secrets,
        signal,
        timeoutSeconds,
        page,
        mayWrite: writesDatabase,
        confirm,
      };
      return this.#databases[this.#databases.push(new GuardedDatabase(access, project)) - 1]!;
    };
    return {
      db: connect(parsed.project),
      files: filesOf(services, this.#caller, parsed.project, this.#effect !== "read"),
      settings: grants
        ? { ...services.settings, allowWrite: mayWrite(options, grants), allowAdmin: mayAdminister(options, grants) }
        : services.settings,
      catalog: services.registry,
      jobs: services.jobs.of(id),
      page,
      signal,
      connect,
      destinations: async () =>
        services.resolver.destinations.names().filter((each) => grants?.destinations?.includes(each) ?? true),
      confirm: (loss) => confirm(loss),
      progress: (done, total, message) => {
        this.progress = { done, total, message };
        this.#caller.progress?.(done, total, message);
      },
      log: (level, message) => this.#caller.log?.(level, this.#secrets.scrub(message)),
      attach: (attachment) => void this.#attachments.push(attachment),
      toCall: this.steps.toCall,
      allows: this.steps.allows,
    };
  }

  async #run(parsed: Parsed): Promise<Answer> {
    const command = this.command!;
    const caps = capsOf(command, parsed);
    const context = this.#contextOf(command, parsed, caps);
    let result = await command.run(parsed.args, context);
    const { offset } = context.page;
    if (isTable(result) && result.offset === undefined) result = { ...result, rows: result.rows.slice(offset) };
    const { value, text } = fitResult(result, caps);

    const added: Record<string, unknown> = {};
    const steps: (Step | false | undefined)[] = [];
    const changed = this.#databases.find((db) => db.changed)?.changed;
    if (changed && !("database" in value)) added.database = changed;
    if (isTable(result) && value.truncated && "cursor" in command.input().shape && this.#effect === "read") {
      added.cursor = cursorAt(offset + Number(value.rowCount), command, parsed);
      steps.push({ why: "Read the next rows.", args: { cursor: added.cursor } });
    }
    if (isTable(result) && result.unordered && (added.cursor || offset > 0))
      added.warning = "The query has no ORDER BY, so rows may repeat or be missed from page to page.";
    if (parsed.interpret) added.interpretation = await this.#interpret(command, result, context);
    const nextSteps = this.steps.suggest([
      ...steps,
      ...(command.nextSteps?.(isTable(result) ? { ...result, truncated: value.truncated } : result, parsed.args) ?? []),
    ]);
    if (nextSteps.length) added.nextSteps = nextSteps;

    // The rows can be megabytes, so they are not written out a second time.
    const tail = JSON.stringify(added).slice(1);
    return {
      isError: false,
      value: Object.assign(value, added),
      text: tail === "}" ? text : `${text.slice(0, -1)}${text === "{}" ? "" : ","}${tail}`,
      attachments: this.#attachments,
    };
  }

  async #interpret(command: Command, result: object, context: Context): Promise<object> {
    return this.#services.registry.get("interpretResult").run({ command: command.name, result }, context);
  }

  async #failure(error: unknown): Promise<Answer> {
    const { given } = this.#origin;
    this.#secrets.addFromSql(given.sql ?? given.query);
    const db = this.#databases.findLast(({ reached }) => reached);
    const { next, details, ...explanation } = await explainError(error, {
      command: this.command?.name,
      offline: this.command?.offline,
      args: given,
      allows: this.steps.allows,
      db,
      hideValues: this.#services.settings.noRowData,
    });
    const clean = (text: string): string => this.#secrets.scrub(text).slice(0, LONGEST_MESSAGE);
    const told = (text: string): string => withoutServerPaths(clean(text), explanation.category, this.#services);
    // An offline command has failed to reach something else than the call's database.
    const unconnected =
      explanation.category === "CONNECTION_ERROR" && !this.command?.offline && this.command?.name !== "doctor";
    const report: ErrorReport = {
      ...explanation,
      message: told(explanation.message),
      causes: explanation.causes.map(told),
      suggestions: this.steps.suggest([
        unconnected && { why: "Test the connection step by step.", command: "doctor" },
        ...next,
      ]),
      ...details,
    };
    if (report.category === "UNKNOWN_ERROR")
      this.#services.log("error", clean(explanation.message), {
        command: this.command?.name,
        stack: clean((error as Error).stack ?? ""),
      });
    const hide = (key: string, value: unknown): unknown =>
      typeof value === "string" && (key === "sql" || key === "query") ? this.#secrets.scrub(value) : value;
    const text = JSON.stringify({ error: report }, hide);
    return { isError: true, value: JSON.parse(text) as object, text, attachments: [] };
  }

  #audit({ value }: Answer): void {
    const { options, log } = this.#services;
    if (!options.auditLog) return;
    const { error, rowCount, rowsAffected } = value as {
      error?: ErrorReport;
      rowCount?: number;
      rowsAffected?: number;
    };
    const targets = this.#databases.flatMap(({ reached }) =>
      reached ? `${reached.user ?? ""}@${reached.host}:${reached.port}` : [],
    );
    const entry = {
      tool: this.#tool,
      command: this.command?.name,
      caller: this.#caller.name,
      effect: this.#effect,
      database: targets.join(", ") || undefined,
      arguments: this.#origin.given,
      durationMs: Date.now() - this.started,
      outcome: error?.category ?? "ok",
      code: error?.code,
      rowCount: rowsAffected ?? rowCount,
    };
    try {
      writeAudit(options.auditLog, entry, (text) => this.#secrets.scrub(text));
    } catch (failure) {
      log("error", `The audit log cannot be written: ${messageOf(failure)}`);
    }
  }
}
