import { CommandError, messageOf } from "@hana-mcp/command";

/** Loads an optional dependency, or says what to install. */
export async function optional<Loaded>(
  feature: string,
  packages: string,
  load: () => Promise<Loaded>,
): Promise<Loaded> {
  try {
    return await load();
  } catch (cause) {
    throw new CommandError({
      category: "NOT_ALLOWED",
      message: `${feature} needs an optional dependency that did not load. Install it beside the server: npm install ${packages}`,
      causes: [messageOf(cause).split("\n", 1)[0]!],
      cause,
    });
  }
}
