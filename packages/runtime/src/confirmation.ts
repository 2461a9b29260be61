import { CommandError, type Loss, notAllowed } from "@hana-mcp/command";
import type { Caller } from "./caller.ts";

/** Where the person can be asked, their answer decides, so that a model cannot confirm for them. */
export async function confirmLoss(
  { what, details }: Loss,
  database: string | undefined,
  caller: Caller,
  confirmed: boolean,
): Promise<void> {
  const consequence = `This would ${what}${database ? `, in the database ${database}` : ""}.`;
  const answer = await caller.ask?.(`${consequence} Go ahead?`);
  if (answer === false) throw notAllowed(`The user declined, and nothing was changed. ${consequence}`);
  if (answer || confirmed) return;
  throw new CommandError({
    category: "CONFIRMATION_REQUIRED",
    message: `${consequence} Nothing has been changed yet.`,
    causes: ["It cannot be undone, so ask the user first."],
    details: { database, ...details },
    next: [{ why: "Go ahead, once the user has agreed.", args: { confirm: true } }],
  });
}
