import { SqlError } from "../errors.ts";
import { ADMIN } from "../options.ts";
import type { CatalogObject, ForeignKey, Named, ObjectName, ObjectOfKind, Schema, Table } from "./objects.ts";
import { Security, type User } from "./security.ts";

/** Where public synonyms live. It is no schema that a user sees. */
export const PUBLIC = "PUBLIC";

const DUPLICATE_CODES: Record<string, number> = { TABLE: 288, VIEW: 322, SEQUENCE: 324, SYNONYM: 330 };

export class Catalog {
  readonly schemas = new Map<string, Schema>();
  readonly security: Security = new Security(this);
  /** Counts changes, so that compiled statements and filled system views know when they are stale. */
  version = 0;
  #nextId = 100_000;

  constructor(adminPassword: string) {
    for (const name of ["SYS", "_SYS_STATISTICS", PUBLIC]) this.addSchema(name, "SYS");
    this.security.addUser(ADMIN, adminPassword, "SYS");
  }

  newId(): number {
    return this.#nextId++;
  }

  named({ schema, name }: ObjectName): Named {
    return { schema, name, id: this.newId(), created: new Date() };
  }

  addSchema(name: string, owner: string): void {
    if (this.schemas.has(name)) throw new SqlError(386, name);
    this.schemas.set(name, { name, owner, created: new Date(), objects: new Map() });
  }

  schema(name: string, position?: number): Schema {
    const schema = this.schemas.get(name);
    if (!schema) throw new SqlError(362, name, position);
    return schema;
  }

  /** The user with whose privileges a view or routine runs. */
  ownerOf({ schema }: Pick<ObjectName, "schema">): User | undefined {
    return this.security.users.get(this.schema(schema).owner);
  }

  find({ schema, name }: ObjectName): CatalogObject | undefined {
    return this.schemas.get(schema)?.objects.get(name);
  }

  assertFree(name: ObjectName, kind: string): void {
    if (this.schema(name.schema).objects.has(name.name)) throw new SqlError(DUPLICATE_CODES[kind] ?? 329, name.name);
  }

  add(object: CatalogObject): void {
    this.assertFree(object, object.kind);
    this.schema(object.schema).objects.set(object.name, object);
  }

  remove(object: CatalogObject): void {
    this.schemas.get(object.schema)?.objects.delete(object.name);
  }

  objects(): CatalogObject[] {
    return [...this.schemas.values()].flatMap((schema) => [...schema.objects.values()]);
  }

  all<Kind extends CatalogObject["kind"]>(kind: Kind): ObjectOfKind<Kind>[] {
    return this.objects().filter((object): object is ObjectOfKind<Kind> => object.kind === kind);
  }

  referencesTo(parent: Table): { child: Table; key: ForeignKey }[] {
    return this.all("TABLE").flatMap((child) =>
      child.foreignKeys.filter((key) => key.parent === parent).map((key) => ({ child, key })),
    );
  }
}
