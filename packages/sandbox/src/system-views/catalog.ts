import { type Catalog, PUBLIC } from "../catalog/catalog.ts";
import type { CatalogObject, Index, ObjectName, ObjectOfKind, Table, View } from "../catalog/objects.ts";
import type { Session } from "../engine/session.ts";
import { isLob, type Type } from "../sql/types.ts";
import type { Column } from "../statements/plan.ts";
import { Code } from "../wire/metadata.ts";
import { CATALOG_COLUMNS } from "./columns/catalog.ts";
import { defineViews, type Row, type SystemView } from "./define.ts";

const LENGTHS: Record<string, number> = {
  TINYINT: 3,
  SMALLINT: 5,
  INTEGER: 10,
  BIGINT: 19,
  DECIMAL: 34,
  REAL: 7,
  DOUBLE: 15,
  BOOLEAN: 1,
  DATE: 10,
  TIME: 8,
  SECONDDATE: 19,
  TIMESTAMP: 27,
};

/** Without CATALOG READ a user sees only the objects on which they hold a privilege, and gets no error. */
export function visibleObjects({ database: { catalog }, user }: Session): CatalogObject[] {
  const all = catalog.objects();
  return catalog.security.readsCatalog(user)
    ? all
    : all.filter((object) => object.schema === PUBLIC || catalog.security.may(user, undefined, object));
}

export function visible<Kind extends CatalogObject["kind"]>(session: Session, kind: Kind): ObjectOfKind<Kind>[] {
  return visibleObjects(session).filter((object): object is ObjectOfKind<Kind> => object.kind === kind);
}

export function typeColumns(type: Type): Row {
  const scale = type.name === "TIMESTAMP" ? 7 : /INT/.test(type.name) ? 0 : type.scale;
  const name = type.name === "NULL" ? "NVARCHAR" : type.name;
  return {
    DATA_TYPE_ID: Code[name as keyof typeof Code],
    DATA_TYPE_NAME: name,
    LENGTH: isLob(type) ? 2_147_483_647 : (type.length ?? LENGTHS[name] ?? 5000),
    SCALE: scale,
  };
}

export const ofTable = (table: ObjectName): Row => ({ SCHEMA_NAME: table.schema, TABLE_NAME: table.name });

/** The engine does not tell a table's size, so this is an estimate of HANA's. */
export const tableSize = (table: Table, rows: number): number => table.columns.length * (4096 + rows * 4);

export function isValid(session: Session, { uses = [] }: { uses?: CatalogObject[] }): boolean {
  return uses.every((base) => session.database.catalog.find(base));
}

/** A key is an index too. */
function indexesOf(table: Table): (Index & { constraint?: string })[] {
  const keys = table.keys.map(({ name, columns, primary }) => ({
    id: table.id,
    name,
    columns: columns.map((column) => ({ column, ascending: true })),
    unique: true,
    type: "INVERTED VALUE",
    constraint: primary ? "PRIMARY KEY" : "UNIQUE",
  }));
  return [...keys, ...table.indexes.map((index) => ({ ...index, constraint: index.unique ? "UNIQUE" : undefined }))];
}

const ofIndex = (table: Table, index: Index & { constraint?: string }): Row => ({
  ...ofTable(table),
  TABLE_OID: table.id,
  INDEX_NAME: index.name,
  INDEX_OID: index.id,
  CONSTRAINT: index.constraint,
});

const indexObjects = (session: Session): (ObjectName & { kind: string; id: number })[] =>
  visible(session, "TABLE").flatMap(({ schema, indexes }) =>
    indexes.map(({ name, id }) => ({ schema, name, id, kind: "INDEX" })),
  );

type AnyView = Partial<View> & { schema: string; name: string; columns: (Column & { comment?: string })[] };
const viewsOf = (session: Session): AnyView[] => [...visible(session, "VIEW"), ...session.database.systemViews.all];

function basesOf(catalog: Catalog, object: CatalogObject): CatalogObject[] {
  if (object.kind === "SYNONYM") return [catalog.find(object.target) ?? []].flat();
  return "uses" in object ? object.uses : [];
}

function dependencies(catalog: Catalog, object: CatalogObject): Row[] {
  const direct = basesOf(catalog, object);
  const reached = new Set(direct);
  for (const base of reached) for (const next of basesOf(catalog, base)) reached.add(next);
  const parents = new Set<CatalogObject>(object.kind === "TABLE" ? object.foreignKeys.map(({ parent }) => parent) : []);
  return [...reached, ...parents].map((base) => ({
    BASE_SCHEMA_NAME: base.schema,
    BASE_OBJECT_NAME: base.name,
    BASE_OBJECT_TYPE: base.kind,
    DEPENDENT_SCHEMA_NAME: object.schema,
    DEPENDENT_OBJECT_NAME: object.name,
    DEPENDENT_OBJECT_TYPE: object.kind,
    DEPENDENCY_TYPE: parents.has(base) ? 5 : direct.includes(base) ? 1 : 2,
  }));
}

/** Counts the tables that were written since they were last counted. */
export async function countedTables(session: Session): Promise<Table[]> {
  const tables = visible(session, "TABLE");
  for (const table of tables) {
    table.rowCount ??= Number(
      (await session.database.withLink((link) => link.rows(`SELECT count(*) FROM ${table.storage}`)))[0]![0],
    );
  }
  return tables;
}

export const CATALOG_VIEWS: SystemView[] = defineViews(CATALOG_COLUMNS, {
  SCHEMAS: ({ database: { catalog }, user }) =>
    [...catalog.schemas.values()]
      .filter(({ name }) => name !== PUBLIC)
      .map(({ name, owner, created }) => ({
        SCHEMA_NAME: name,
        SCHEMA_OWNER: owner,
        HAS_PRIVILEGES: name === "SYS" || catalog.security.may(user, undefined, { schema: name }),
        CREATE_TIME: created,
      })),
  OBJECTS: (session) =>
    [...visibleObjects(session), ...indexObjects(session)].map(({ schema, name, kind, id }) => ({
      SCHEMA_NAME: schema,
      OBJECT_NAME: name,
      OBJECT_TYPE: kind,
      OBJECT_OID: id,
    })),
  OBJECT_DEPENDENCIES: (session) =>
    visibleObjects(session).flatMap((object) => dependencies(session.database.catalog, object)),
  TABLES: (session) =>
    visible(session, "TABLE").map((table) => ({
      ...ofTable(table),
      TABLE_OID: table.id,
      COMMENTS: table.comment,
      TABLE_TYPE: table.store,
      IS_COLUMN_TABLE: table.store === "COLUMN",
      HAS_PRIMARY_KEY: table.keys.some(({ primary }) => primary),
      IS_LOGGED: true,
      IS_TEMPORARY: false,
      TEMPORARY_TABLE_TYPE: "NONE",
      IS_USER_DEFINED_TYPE: false,
      IS_SYSTEM_TABLE: false,
      AUTO_MERGE_ON: true,
      UNLOAD_PRIORITY: 5,
      CREATE_TIME: table.created,
    })),
  TABLE_COLUMNS: (session) =>
    visible(session, "TABLE").flatMap((table) =>
      table.columns.map((column, at) => ({
        ...ofTable(table),
        TABLE_OID: table.id,
        COLUMN_NAME: column.name,
        POSITION: at + 1,
        ...typeColumns(column.type),
        IS_NULLABLE: column.nullable,
        DEFAULT_VALUE: column.default?.text,
        COMMENTS: column.comment,
        FUZZY_SEARCH_MODE: table.indexes.find(({ searchMode, columns }) => searchMode && columns[0]!.column === column)
          ?.searchMode,
        GENERATED_ALWAYS_AS: column.generated?.text,
        GENERATION_TYPE: column.identity
          ? `${column.identity.always ? "ALWAYS" : "BY DEFAULT"} AS IDENTITY`
          : column.generated && "ALWAYS AS",
        IS_HIDDEN: false,
      })),
    ),
  VIEWS: (session) =>
    viewsOf(session).map((view) => ({
      SCHEMA_NAME: view.schema,
      VIEW_NAME: view.name,
      VIEW_OID: view.id,
      DEFINITION: view.calculation ? null : view.definition,
      COMMENTS: view.comment,
      VIEW_TYPE: view.calculation ? "CALC" : "ROW",
      IS_COLUMN_VIEW: view.calculation ?? false,
      IS_VALID: isValid(session, view),
      HAS_PARAMETERS: !view.calculation && Boolean(view.parameters?.length),
      HAS_STRUCTURED_PRIVILEGE_CHECK: false,
      HAS_MASKED_COLUMNS: false,
      HAS_ANONYMIZATION: false,
      CREATE_TIME: view.created,
    })),
  VIEW_COLUMNS: (session) =>
    viewsOf(session).flatMap((view) =>
      view.columns.map(({ name, type, comment }, at) => ({
        SCHEMA_NAME: view.schema,
        VIEW_NAME: view.name,
        VIEW_OID: view.id,
        COLUMN_NAME: name,
        POSITION: at + 1,
        ...typeColumns(type),
        IS_NULLABLE: true,
        COMMENTS: comment,
        IS_HIDDEN: false,
      })),
    ),
  CONSTRAINTS: (session) =>
    visible(session, "TABLE").flatMap((table) => [
      ...table.keys.flatMap((key) =>
        key.columns.map(({ name }, at) => ({
          ...ofTable(table),
          COLUMN_NAME: name,
          POSITION: at + 1,
          CONSTRAINT_NAME: key.name,
          IS_PRIMARY_KEY: key.primary,
          IS_UNIQUE_KEY: true,
        })),
      ),
      ...table.checks.map(({ name, text }) => ({
        ...ofTable(table),
        CONSTRAINT_NAME: name,
        IS_PRIMARY_KEY: false,
        IS_UNIQUE_KEY: false,
        CHECK_CONDITION: text,
      })),
    ]),
  REFERENTIAL_CONSTRAINTS: (session) =>
    visible(session, "TABLE").flatMap((table) =>
      table.foreignKeys.flatMap((key) =>
        key.columns.map(({ name }, at) => ({
          ...ofTable(table),
          COLUMN_NAME: name,
          POSITION: at + 1,
          CONSTRAINT_NAME: key.name,
          REFERENCED_SCHEMA_NAME: key.parent.schema,
          REFERENCED_TABLE_NAME: key.parent.name,
          REFERENCED_COLUMN_NAME: key.parentColumns[at]!.name,
          REFERENCED_CONSTRAINT_NAME: key.parent.keys.find(({ columns }) => columns.includes(key.parentColumns[0]!))
            ?.name,
          UPDATE_RULE: key.onUpdate,
          DELETE_RULE: key.onDelete,
          IS_ENFORCED: key.enforced,
          IS_VALIDATED: key.validated,
        })),
      ),
    ),
  INDEXES: (session) =>
    visible(session, "TABLE").flatMap((table) =>
      indexesOf(table).map((index) => ({
        ...ofIndex(table, index),
        INDEX_TYPE: index.type,
        CREATE_TIME: table.created,
      })),
    ),
  INDEX_COLUMNS: (session) =>
    visible(session, "TABLE").flatMap((table) =>
      indexesOf(table).flatMap((index) =>
        index.columns.map(({ column, ascending }, at) => ({
          ...ofIndex(table, index),
          COLUMN_NAME: column.name,
          POSITION: at + 1,
          ASCENDING_ORDER: ascending,
        })),
      ),
    ),
  SEQUENCES: (session) =>
    visible(session, "SEQUENCE").map((sequence) => ({
      SCHEMA_NAME: sequence.schema,
      SEQUENCE_NAME: sequence.name,
      SEQUENCE_OID: sequence.id,
      START_NUMBER: sequence.start,
      MIN_VALUE: sequence.min,
      MAX_VALUE: sequence.max,
      INCREMENT_BY: sequence.increment,
      IS_CYCLED: sequence.cycle,
      CACHE_SIZE: 1,
      CREATE_TIME: sequence.created,
    })),
  SYNONYMS: (session) =>
    visible(session, "SYNONYM").map(({ schema, name, id, target, created }) => {
      const object = session.database.catalog.find(target);
      return {
        SCHEMA_NAME: schema,
        SYNONYM_NAME: name,
        SYNONYM_OID: id,
        OBJECT_SCHEMA: target.schema,
        OBJECT_NAME: target.name,
        OBJECT_TYPE: object?.kind,
        IS_VALID: object !== undefined,
        CREATE_TIME: created,
      };
    }),
  M_TABLES: {
    followsCommits: true,
    rows: async (session) =>
      (await countedTables(session)).map((table) => ({
        ...ofTable(table),
        RECORD_COUNT: table.rowCount,
        TABLE_SIZE: tableSize(table, table.rowCount!),
        TABLE_TYPE: table.store,
        IS_COLUMN_TABLE: table.store === "COLUMN",
        IS_PARTITIONED: table.partitioning !== undefined,
        IS_REPLICATED: false,
      })),
  },
});
