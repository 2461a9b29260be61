import { messageOf, notAllowed, type Step } from "@hana-mcp/command";

/** By a name that no bundler follows, since these packages have licences of their own and may be absent. */
export async function optionalPackage<Exports>(name: string, otherwise: readonly Step[] = []): Promise<Exports> {
  try {
    return ((await import(name)) as { default: Exports }).default;
  } catch (error) {
    throw notAllowed(
      `This call needs the optional package ${name}, which could not be loaded. Install it beside the server: npm install ${name}`,
      { causes: [messageOf(error).split("\n")[0]!], next: otherwise },
    );
  }
}
