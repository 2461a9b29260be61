import { roleKey } from "../catalog/security.ts";
import type { Database } from "../engine/database.ts";
import type { SystemCall, SystemProcedure } from "../routines/system-procedures.ts";
import { Compiler } from "../sql/compiler.ts";
import { dropSchema } from "../statements/objects.ts";
import { apiSchemaOf, DI, TABLE_TYPES } from "./hdi-views.ts";
import { administrationOf } from "./state.ts";

const MESSAGES = `REQUEST_ID BIGINT, ROW_ID BIGINT, LEVEL INTEGER, TYPE NVARCHAR(32), LIBRARY_ID NVARCHAR(256),
  PLUGIN_ID NVARCHAR(256), PATH NVARCHAR(511), SEVERITY NVARCHAR(16), MESSAGE_CODE BIGINT, MESSAGE NVARCHAR(5000),
  LOCATION NVARCHAR(64), LOCATION_PATH NVARCHAR(256), TIMESTAMP_UTC TIMESTAMP`;

/** Why a request was refused. HDI says so in its messages and return code, and raises no error. */
type Refusal = string | undefined;
type Work = (call: SystemCall, name: string) => Refusal | Promise<Refusal>;

function api(schema: SystemProcedure["schema"], name: string, table: string | undefined, work: Work): SystemProcedure {
  return {
    schema,
    name,
    parameters: `IN NAME NVARCHAR(256), ${table ? `IN ITEMS TABLE (${table}), ` : ""}IN PARAMETERS TABLE (${TABLE_TYPES.TT_PARAMETERS}),
      OUT RETURN_CODE INTEGER, OUT REQUEST_ID BIGINT, OUT MESSAGES TABLE (${MESSAGES})`,
    async run(call) {
      const { catalog } = call.session.database;
      catalog.security.require(call.session.user, "EXECUTE", { schema: call.schema, name });
      const refusal = await work(call, call.scalars.NAME ?? "");
      catalog.version++;
      const REQUEST_ID = catalog.newId();
      const message = { SEVERITY: refusal ? "ERROR" : "INFO", MESSAGE: refusal ?? `${name} succeeded` };
      return {
        RETURN_CODE: refusal ? -1 : 0,
        REQUEST_ID,
        MESSAGES: [{ REQUEST_ID, ROW_ID: 1, LEVEL: 0, TYPE: "HDI", TIMESTAMP_UTC: new Date(), ...message }],
      };
    },
  };
}

export function addContainerGroup(database: Database, name: string, creator: string): void {
  database.catalog.addSchema(apiSchemaOf(name), DI);
  administrationOf({ database }).containerGroups.set(name, { creator, created: new Date() });
}

export function addContainer(database: Database, name: string, group: string, creator: string): void {
  const { catalog } = database;
  const owner = catalog.security.addUser(`${name}#OO`, undefined, DI, true);
  for (const schema of [name, `${name}#DI`]) catalog.addSchema(schema, owner.name);
  administrationOf({ database }).containers.set(name, { group, creator, created: new Date() });
}

async function dropSchemas({ session }: SystemCall, ...names: string[]): Promise<undefined> {
  for (const name of names) await dropSchema(new Compiler(session, ""), name, true);
}

function grant({ session, tables }: SystemCall, schema: string): Refusal {
  const { security } = session.database.catalog;
  const grants = tables.ITEMS!.map((row) => ({
    grantee: roleKey({ schema: row.PRINCIPAL_SCHEMA_NAME || undefined, name: row.PRINCIPAL_NAME ?? "" }),
    grantor: DI,
    privilege: row.PRIVILEGE_NAME ?? "",
    grantable: false,
    schema,
    name: row.OBJECT_NAME ?? undefined,
  }));
  const unknown = grants.find(({ grantee }) => !security.users.has(grantee) && !security.roles.has(grantee));
  if (unknown) return `The user or role "${unknown.grantee}" does not exist`;
  security.grants.push(...grants);
  return undefined;
}

const inGroup: SystemProcedure["schema"] = (schema, catalog) => catalog.schemas.get(schema)?.owner === DI;
const groupOf = ({ schema }: SystemCall): string => (schema === DI ? DI : schema.slice(DI.length + 1));

const onContainer =
  (work: Work): Work =>
  (call, name) =>
    administrationOf(call.session).containers.get(name)?.group === groupOf(call)
      ? work(call, name)
      : `The container "${name}" does not exist in the container group "${groupOf(call)}"`;

const onGroup =
  (work: Work): Work =>
  (call, name) =>
    administrationOf(call.session).containerGroups.has(name)
      ? work(call, name)
      : `The container group "${name}" does not exist`;

export const HDI_PROCEDURES: SystemProcedure[] = [
  api(DI, "CREATE_CONTAINER_GROUP", undefined, ({ session }, name) => {
    if (administrationOf(session).containerGroups.has(name)) return `The container group "${name}" already exists`;
    return void addContainerGroup(session.database, name, session.user.name);
  }),
  api(
    DI,
    "DROP_CONTAINER_GROUP",
    undefined,
    onGroup((call, name) => {
      const { containers, containerGroups } = administrationOf(call.session);
      if (name === DI) return "The default container group cannot be dropped";
      if ([...containers.values()].some(({ group }) => group === name))
        return `The container group "${name}" is not empty`;
      containerGroups.delete(name);
      return dropSchemas(call, apiSchemaOf(name));
    }),
  ),
  api(
    DI,
    "GRANT_CONTAINER_GROUP_API_PRIVILEGES",
    TABLE_TYPES.TT_API_PRIVILEGES,
    onGroup((call, name) => grant(call, apiSchemaOf(name))),
  ),
  api(inGroup, "CREATE_CONTAINER", undefined, (call, name) => {
    const { database, user } = call.session;
    if (database.catalog.schemas.has(name)) return `A container or schema "${name}" already exists`;
    return void addContainer(database, name, groupOf(call), user.name);
  }),
  api(
    inGroup,
    "DROP_CONTAINER",
    undefined,
    onContainer((call, name) => {
      const { catalog } = call.session.database;
      const forced = call.tables.PARAMETERS!.some(({ KEY, VALUE }) => KEY === "ignore_deployed" && VALUE === "true");
      if (catalog.schema(name).objects.size && !forced) return `The container "${name}" holds deployed objects`;
      administrationOf(call.session).containers.delete(name);
      catalog.security.forget(`${name}#OO`);
      return dropSchemas(call, name, `${name}#DI`, `${name}#OO`);
    }),
  ),
  api(
    inGroup,
    "GRANT_CONTAINER_API_PRIVILEGES",
    TABLE_TYPES.TT_API_PRIVILEGES,
    onContainer((call, name) => grant(call, `${name}#DI`)),
  ),
  api(inGroup, "GRANT_CONTAINER_SCHEMA_PRIVILEGES", TABLE_TYPES.TT_SCHEMA_PRIVILEGES, onContainer(grant)),
  // Nothing is ever deployed here, so the libraries need no record.
  api(
    inGroup,
    "CONFIGURE_LIBRARIES",
    TABLE_TYPES.TT_LIBRARY_CONFIGURATION,
    onContainer(() => undefined),
  ),
];
