import * as z from "zod";

type OptionalText = z.ZodOptional<z.ZodString>;
type Flag = z.ZodDefault<z.ZodBoolean>;

/** The parameters that many commands share, so that they read the same everywhere. */
export const param = {
  name: (description: string): z.ZodString => z.string().min(1).max(1000).describe(description),
  schema: (): OptionalText => z.string().min(1).optional().describe("Schema; default: the connection's"),
  pattern: (what: string): z.ZodDefault<z.ZodString> =>
    z.string().default("*").describe(`${what} name; * matches any text`),
  flag: (description: string, byDefault = false): Flag => z.boolean().default(byDefault).describe(description),
  dryRun: (byDefault = false): Flag => param.flag("Show what would be done, and change nothing", byDefault),
  overwrite: (): Flag => param.flag("Replace the file if it exists"),
  timeout: (byDefault: number): z.ZodOptional<z.ZodNumber> =>
    z.number().positive().max(86_400).optional().describe(`Seconds a statement may run; default ${byDefault}`),
  /** A piece of SQL from the caller. Pass it through `sql.fragment`. `--no-row-data` refuses it. */
  fragment: (description: string): OptionalText => z.string().min(1).optional().meta({ description, freeSql: true }),
  /** Names, as a list or separated by commas. */
  names: (description: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
    z.array(z.string().min(1)).optional().describe(description),
  /** For a command that answers with rows; the call path reads both. */
  paging: (): { limit: z.ZodOptional<z.ZodInt>; cursor: OptionalText } => ({
    limit: z.int().min(1).optional().describe("Most rows: default 100, up to 10000"),
    cursor: z.string().optional().describe("From a cut result: continue there"),
  }),
  project: () =>
    z.strictObject({
      projectPath: z.string().min(1).optional().describe("Project folder"),
      connectionFile: z.string().min(1).optional().describe("File in it"),
      destination: z.string().min(1).optional().describe("Named connection"),
      host: z.string().min(1).optional().describe("Direct host"),
      port: z.int().min(1).max(65_535).optional().describe("SQL port"),
      user: z.string().optional().describe("User"),
      password: z.string().optional().describe("Password"),
      database: z.string().min(1).optional().describe("Tenant"),
      schema: z.string().min(1).optional().describe("Schema"),
      encrypt: z.boolean().optional().describe("TLS"),
      admin: z.boolean().optional().describe("Use default-env-admin.json"),
      profile: z.string().min(1).optional().describe("CAP profile"),
    }),
};
