import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import { Prepared } from "../statements/index.ts";
import { FunctionCode } from "../statements/plan.ts";
import { ByteReader, fromCesu } from "./bytes.ts";
import { columnsPart, parametersPart } from "./metadata.ts";
import {
  errorPart,
  integersPart,
  optionsPart,
  type Part,
  PartKind,
  partOf,
  type Reply,
  type Request,
  readOptions,
} from "./packets.ts";
import { isUpload, type Received, readParameterRows, type Upload, valueOf } from "./read-values.ts";
import { Results } from "./results.ts";

const idOf = (request: Request, kind: number): number => Number(partOf(request, kind).data.readBigInt64LE());
const transactionFlag = (flag: number): Part => optionsPart(PartKind.transactionFlags, { [flag]: true });
const [ROLLED_BACK, COMMITTED, WRITE_STARTED] = [0, 1, 4];
const TIMEOUT_OPTION = 5;

/** Answers the requests of a session that has logged in. */
export class Requests {
  readonly session: Session;
  readonly #level: number;
  readonly #results: Results;
  readonly #statements = new Map<number, Prepared>();
  #nextId = 1;
  /** An execution that waits for the rest of its LOBs. */
  #waiting: { open: Map<number, Upload>; run: () => Promise<Reply> } | undefined;

  constructor(session: Session, level: number) {
    this.session = session;
    this.#level = level;
    this.#results = new Results(level);
  }

  async answer(request: Request): Promise<Reply> {
    this.#takeClientInfo(request.parts.get(PartKind.clientInfo));
    switch (request.type) {
      case 2:
        return this.#run(this.#compile(request), [[]], request);
      case 3:
        return this.#prepare(this.#compile(request));
      case 13:
        return this.#execute(request);
      case 16:
        return { functionCode: 16, parts: [this.#results.readLob(partOf(request, PartKind.readLobRequest))] };
      case 17:
        return this.#writeLobs(partOf(request, PartKind.writeLobRequest));
      case 67:
        await this.session.transaction.commit();
        return { functionCode: 11, parts: [transactionFlag(COMMITTED)] };
      case 68:
        await this.session.transaction.rollback();
        return { functionCode: 12, parts: [transactionFlag(ROLLED_BACK)] };
      case 69:
        this.#results.close(idOf(request, PartKind.cursorId));
        return { functionCode: 19 };
      case 70:
        this.#statements.delete(idOf(request, PartKind.statementId));
        return {};
      case 71: {
        const size = partOf(request, PartKind.fetchSize).data.readInt32LE();
        const fetch = (): Promise<Part> => this.#results.page(idOf(request, PartKind.cursorId), size, request.capacity);
        return { functionCode: 10, parts: [await this.session.busy(this.session.lastStatement, 0, fetch)] };
      }
      case 77:
        return { functionCode: 18 };
      default:
        throw new SqlError(7, `message type ${request.type}`);
    }
  }

  close(): Promise<void> {
    this.#results.closeAll();
    return this.session.close();
  }

  #takeClientInfo(part: Part | undefined): void {
    for (const reader = part && new ByteReader(part.data); reader && !reader.done; ) {
      const [key, value] = [reader.sized(), reader.sized()];
      if (key) this.session.setVariable(fromCesu(key), value ? fromCesu(value) : undefined);
    }
  }

  #compile(request: Request): Prepared {
    return new Prepared(this.session, fromCesu(partOf(request, PartKind.command).data));
  }

  #prepare(statement: Prepared): Reply {
    const { functionCode, parameters, columns } = statement.plan;
    this.#statements.set(this.#nextId, statement);
    const parts = [integersPart(PartKind.statementId, [this.#nextId++], 8), parametersPart(parameters, this.#level)];
    return { functionCode, parts: columns ? [...parts, columnsPart(columns, this.#level)] : parts };
  }

  #execute(request: Request): Promise<Reply> | Reply {
    const statement = this.#statements.get(idOf(request, PartKind.statementId));
    if (!statement) throw new SqlError(1033, "unknown statement");
    const rows = readParameterRows(request.parts.get(PartKind.parameters), statement.plan.parameters);
    const run = (): Promise<Reply> => this.#run(statement, rows, request);
    const unfinished = rows.flatMap((row) =>
      row.filter((value): value is Upload => isUpload(value) && !value.complete),
    );
    if (unfinished.length === 0) return run();
    this.#waiting = { open: new Map(unfinished.map((upload) => [this.#nextId++, upload])), run };
    const counts = integersPart(
      PartKind.rowsAffected,
      rows.map(() => 1),
      4,
    );
    return { functionCode: statement.plan.functionCode, parts: [counts, this.#openLobs()] };
  }

  #openLobs(): Part {
    return integersPart(PartKind.writeLobReply, [...(this.#waiting?.open.keys() ?? [])], 8);
  }

  async #writeLobs(part: Part): Promise<Reply> {
    const reader = new ByteReader(part.data);
    const waiting = this.#waiting;
    for (let left = part.count; left > 0; left--) {
      const [locator, flags] = [Number(reader.wide()), reader.byte(), reader.wide()];
      const upload = waiting?.open.get(locator);
      if (!upload) throw new SqlError(1033, "unknown LOB locator");
      upload.chunks.push(reader.bytes(reader.int(4)));
      if (flags & 4) waiting?.open.delete(locator);
    }
    const reply = waiting?.open.size === 0 ? await waiting.run() : undefined;
    return reply?.failed ? reply : { functionCode: 15, parts: [this.#openLobs()] };
  }

  #run(statement: Prepared, rows: Received[][], request: Request): Promise<Reply> {
    const seconds = Number(readOptions(request.parts.get(PartKind.statementContext)).get(TIMEOUT_OPTION) ?? 0);
    return this.session.busy(statement.text, seconds, async () => {
      const values = rows.map((row) => row.map(valueOf));
      const { counts, errors = [], outputs, resultSets = [] } = await statement.run(values, request.autocommit);
      const { plan } = statement;
      const parts = counts ? [integersPart(PartKind.rowsAffected, counts, 4)] : [];
      if (errors.length) return { failed: true, functionCode: plan.functionCode, parts: [errorPart(errors), ...parts] };
      if (outputs?.columns.length) parts.push(this.#results.outputs(outputs.columns, outputs.values));
      for (const resultSet of resultSets) parts.push(...(await this.#results.open(resultSet, request.capacity)));
      if (plan.writes) parts.push(transactionFlag(this.session.transaction.open ? WRITE_STARTED : COMMITTED));
      // Under the plain CALL code, `@sap/hana-client` drops result sets.
      const withResults = plan.functionCode === FunctionCode.call && resultSets.length > 0;
      return { functionCode: withResults ? FunctionCode.callWithResults : plan.functionCode, parts };
    });
  }
}
