import { CommandError, type Step } from "@hana-mcp/command";
import { TabularError } from "@hana-mcp/tabular";

const WESTERN: Step = {
  why: "Read it as Excel on Windows saves CSV in Western Europe and the Americas.",
  args: { encoding: "windows-1252" },
};

/** Runs `work`, and names the file in whatever goes wrong with its content. */
export async function aboutFile<Result>(
  name: string,
  action: "read" | "written",
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof TabularError)) throw error;
    const { message, option } = error;
    throw new CommandError({
      category: option ? "PARAMETER_ERROR" : "DATA_ERROR",
      message: `${name} cannot be ${action}. ${message}${option ? ` The parameter for this is ${option}.` : ""}`,
      next: option === "encoding" ? [WESTERN] : [],
      cause: error,
    });
  }
}
