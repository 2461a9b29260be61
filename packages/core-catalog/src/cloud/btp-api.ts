import { type Context, connectionError, replyOf, runProgram } from "@hana-mcp/command";
import { programConfig, programOptions } from "./cf-api.ts";

export interface Account {
  id: string;
  name: string;
}

export interface BtpTarget {
  server?: string;
  user?: string;
  globalAccount: Account;
  directories: Account[];
  subaccount?: Account;
}

interface BtpConfig {
  ServerURL: string;
  UserName: string;
  TargetHierarchy: { Type: string; ID: string; DisplayName: string }[];
}

export const btpText = (context: Context, ...args: string[]): Promise<string> =>
  runProgram("btp", args, programOptions(context));

export async function btpJson<Reply>(context: Context, ...args: string[]): Promise<Reply> {
  return replyOf(await btpText(context, "--format", "json", ...args), `The answer of btp ${args[0]} ${args[1]}`);
}

/** Where the file is differs between versions and systems, so `btp` is asked. */
export async function currentTarget(context: Context): Promise<BtpTarget> {
  const path =
    programOptions(context).env.BTP_CLIENTCONFIG || /^Configuration:(.+)$/m.exec(await btpText(context, "--info"))?.[1];
  const { ServerURL, UserName, TargetHierarchy } = await programConfig<BtpConfig>(path?.trim() ?? "");
  const accounts = (type: string): Account[] =>
    (TargetHierarchy ?? [])
      .filter(({ Type }) => Type === type)
      .map(({ ID, DisplayName }) => ({ id: ID, name: DisplayName }));
  const [globalAccount] = accounts("globalaccount");
  if (!globalAccount) throw connectionError("btp targets no global account.", ["Run btp login"]);
  return {
    server: ServerURL,
    user: UserName,
    globalAccount,
    directories: accounts("directory"),
    subaccount: accounts("subaccount")[0],
  };
}

export async function currentSubaccount(context: Context): Promise<Account> {
  const { subaccount } = await currentTarget(context);
  if (subaccount) return subaccount;
  throw connectionError("btp targets no subaccount.", [
    "btpTarget lists the subaccounts, and the btp command chooses one.",
  ]);
}
