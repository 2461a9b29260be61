import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";

export const destinations = defineCommand({
  name: "destinations",
  category: "system-tools",
  summary: "List the names of the destinations, the server's named databases, that this caller may use.",
  notes: [
    "A destination is a file NAME.json or NAME.env in the server's --destinations folder. Nothing of its content is shown.",
    "A call chooses one with __projectContext.destination, or over HTTP with the header x-mcp-destination.",
  ],
  tags: ["connection", "destination", "landscape"],
  useCases: ["Find out which systems a shared server can reach", "Get the name to switch a call to another system"],
  intents: [
    "list the destinations",
    "which systems can this server reach",
    "what named connections are configured",
    "how do I switch from dev to the test system",
    "which databases am I allowed to use here",
    "show the system landscape: DEV, QAS, PRD",
    "what can I put in the x-mcp-destination header",
    "it says there is no destination with that name",
    "which service keys has the team set up on this server",
    "something like SM59 or DBCO for this server",
    "is there a production connection I can pick",
    "Welche Destinationen gibt es",
    "Mit welchen Systemen kann ich mich verbinden",
    "which databases are configured for you",
    "what environments can I choose between",
    "can you reach production as well as test",
    "names of the connection profiles",
    "which other systems are available as a target",
    "welche Systeme sind hinterlegt",
  ],
  related: ["status"],
  effect: "read",
  offline: true,
  input: () => z.object({ ...param.paging() }),
  examples: [
    {
      title: "See which databases have a name",
      args: {},
      expect: "One row for each destination; none if the server has no --destinations folder.",
      tips: ["Pass a name as __projectContext.destination to hana_status, to see where it leads."],
    },
  ],
  run: async (_, context) => ({ columns: ["NAME"], rows: (await context.destinations()).map((name) => [name]) }),
  nextSteps: ({ rows }) =>
    rows.slice(0, 3).map(([destination]) => ({
      why: `See where ${destination} leads.`,
      command: "status",
      args: { __projectContext: { destination } },
    })),
});
