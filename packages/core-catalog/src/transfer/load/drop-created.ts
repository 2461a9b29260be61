import { type Context, messageOf, type Sql } from "@hana-mcp/command";

/** Takes back DDL after a failure or a cancel. If the database is gone, what stays behind is empty. */
export async function dropCreated({ db, log }: Context, drops: readonly Sql[]): Promise<void> {
  for (const drop of drops) {
    try {
      await db.undo((session) => session.execute(drop));
    } catch (error) {
      return log("warning", `Empty objects stay behind, since ${drop.text} failed: ${messageOf(error)}`);
    }
  }
}
