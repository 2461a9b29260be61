import { type Catalog, PUBLIC } from "../catalog/catalog.ts";
import type { CatalogObject, ObjectName, ObjectOfKind, Table } from "../catalog/objects.ts";
import type { User } from "../catalog/security.ts";
import type { Session } from "../engine/session.ts";
import { SqlError } from "../errors.ts";
import type { Parameter } from "../statements/plan.ts";
import type { SystemView } from "../system-views/define.ts";
import { type Expr, fromText } from "./convert.ts";
import type { Query } from "./scope.ts";
import { Tokens } from "./tokens.ts";
import { isLob, isText, TYPES, type Type } from "./types.ts";

/** A name as a statement wrote it. */
export interface Reference extends ObjectName {
  qualified: boolean;
  position: number;
}

const MARK = "\u0001";
const NOT_FOUND: Record<string, number> = { TABLE: 259, VIEW: 321, SEQUENCE: 313, SYNONYM: 315 };

/** The state of compiling one statement from HANA's SQL to the engine's. */
export class Compiler {
  readonly session: Session;
  readonly catalog: Catalog;
  tokens: Tokens;
  /** Whose privileges count, and where unqualified names resolve. Both change inside a view. */
  user: User;
  schema: string;
  /** What the statement names itself, and every table and system view that it reads in the end. */
  uses = new Set<CatalogObject>();
  readonly tables = new Set<Table>();
  readonly systemViews = new Set<SystemView>();
  /** What `:name` means inside SQLScript or a parameterised view: a value or a table. */
  variables: ReadonlyMap<string, Expr | Query> = new Map();
  /** Set by a query that locks rows or draws from a sequence. */
  writes = false;
  readonly #parameterTypes = new Map<number, Type>();
  #aliases = 0;

  constructor(session: Session, text: string) {
    this.session = session;
    this.catalog = session.database.catalog;
    this.tokens = new Tokens(text);
    this.user = session.user;
    this.schema = session.schema;
  }

  newAlias(): string {
    return `s${this.#aliases++}`;
  }

  /** Compiles stored text, such as a view's, as its owner. */
  within<Result>(text: string, schema: string, owner: User, compile: () => Result): Result {
    const outer = {
      tokens: this.tokens,
      schema: this.schema,
      user: this.user,
      uses: this.uses,
      variables: this.variables,
    };
    Object.assign(this, { tokens: new Tokens(text), schema, user: owner, uses: new Set() });
    try {
      return compile();
    } finally {
      Object.assign(this, outer);
    }
  }

  parameter(index: number): Expr {
    const sql = `${MARK}${index}${MARK}`;
    const settle = (wanted: Type): Expr => {
      // A text parameter is as long as it likes: the column that takes it checks the length.
      const type =
        wanted.name === "INSTANT" ? TYPES.TIMESTAMP : isText(wanted) && !isLob(wanted) ? TYPES.NVARCHAR : wanted;
      if (!this.#parameterTypes.has(index)) this.#parameterTypes.set(index, type);
      return { sql, type: this.#parameterTypes.get(index)! };
    };
    return { sql, type: TYPES.NULL, settle };
  }

  get parameters(): Parameter[] {
    const marks = this.tokens.list.filter(({ kind }) => kind === "parameter");
    return marks.map((_, index) => ({ type: this.#parameterTypes.get(index) ?? TYPES.NVARCHAR }));
  }

  /** Writes the parameters in, now that their types are known: as bound values, or as the columns of `stage`. */
  finish(sql: string, from: "values" | "stage" = "values"): string {
    const pieces = sql.split(MARK).map((piece, at) => {
      if (at % 2 === 0) return piece;
      const text = from === "stage" ? `stage.p${piece}` : `CAST($p${piece} AS VARCHAR)`;
      return fromText(text, this.#parameterTypes.get(Number(piece)) ?? TYPES.NVARCHAR);
    });
    return pieces.join("");
  }

  reference(): Reference {
    const position = this.tokens.peek().start;
    const first = this.tokens.name();
    if (!this.tokens.accept(".")) return { schema: this.schema, name: first, qualified: false, position };
    this.catalog.schema(first, position);
    return { schema: first, name: this.tokens.name(), qualified: true, position: this.tokens.peek(-1).start };
  }

  /** The object that a name means, through any synonyms. */
  lookUp(reference: Reference): CatalogObject | undefined {
    if (reference.name.startsWith("#")) return this.session.temporaryTables.get(reference.name);
    let object =
      this.catalog.find(reference) ??
      (reference.qualified ? undefined : this.catalog.find({ ...reference, schema: PUBLIC }));
    for (let hops = 0; object?.kind === "SYNONYM" && hops < 16; hops++) object = this.catalog.find(object.target);
    return object;
  }

  notFound(kind: string, { schema, name, position }: Reference): SqlError {
    const what = kind === "TABLE" ? "table/view" : kind.toLowerCase();
    return new SqlError(NOT_FOUND[kind] ?? 328, `Could not find ${what} ${name} in schema ${schema}`, position);
  }

  /** Reads the name of an existing object on which the user needs a privilege. */
  object<Kind extends CatalogObject["kind"]>(kind: Kind, privilege: string): ObjectOfKind<Kind> {
    const reference = this.reference();
    const object = kind === "SYNONYM" ? this.catalog.find(reference) : this.lookUp(reference);
    if (object?.kind !== kind) throw this.notFound(kind, reference);
    this.require(privilege, object);
    this.uses.add(object);
    return object as ObjectOfKind<Kind>;
  }

  require(privilege: string, on?: Partial<ObjectName>): void {
    if (!on?.name?.startsWith("#")) this.catalog.security.require(this.user, privilege, on);
  }

  /** Reads the name of an object that is to be created. */
  newName(): ObjectName {
    const { schema, name } = this.reference();
    if (!name.startsWith("#")) this.require("CREATE ANY", { schema });
    return { schema, name };
  }
}
