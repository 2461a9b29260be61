import { type Database, defineCommand, param, parameterError, pickByName, tableOf } from "@hana-mcp/command";
import * as z from "zod";
import { findObject, type ObjectKind, rowsNamed } from "./find-object.ts";
import { SOURCE_BYTES, sourceOutput, withSource } from "./source-code.ts";

export const LIBRARY: ObjectKind = {
  kind: "library",
  view: "LIBRARIES",
  nameColumn: "LIBRARY_NAME",
  columns: "LIBRARY_TYPE, IS_VALID, CREATE_TIME, DEFINITION",
  listing: { command: "libraries", parameter: "library" },
};

async function libraryWithMembers(db: Database, schema: string | undefined, typed: string, memberColumns: string) {
  const members = {
    view: "LIBRARY_MEMBERS",
    nameColumn: "LIBRARY_NAME",
    columns: `MEMBER_NAME, MEMBER_TYPE, ${memberColumns}`,
    orderBy: "MEMBER_NAME",
  };
  const [library, all] = await Promise.all([
    findObject(db, LIBRARY, schema, typed),
    rowsNamed(db, members, schema, typed),
  ]);
  return { library, members: all.filter(({ name }) => name === library.name) };
}

export const inspectLibrary = defineCommand({
  name: "inspectLibrary",
  aliases: ["il", "library", "insLib", "inspectlibrary"],
  category: "object-inspection",
  summary: "Show a SQLScript library's members and source.",
  tags: ["catalog", "library", "sqlscript", "source code"],
  intents: [
    "show a SQLScript library",
    "what is in this library",
    "list the members of a library",
    "source code of a library",
    "which library functions are public",
    "what does the library offer",
    "read an hdblibrary as deployed",
    "which procedures and variables does the library have",
    "is the library valid",
    "package specification and body, as in Oracle",
    "describe a user-defined library",
    "Inhalt der Bibliothek anzeigen",
    "Quelltext einer SQLScript-Bibliothek",
    "show the functions and procedures inside the library LIB_UTIL",
    "what is inside the library UTILS",
    "which routines does this SQLScript library offer",
    "read the library's code",
  ],
  useCases: ["See what a library offers to other code.", "Read a library's whole source."],
  related: ["inspectLibMember", "libraries"],
  effect: "read",
  resultBytes: SOURCE_BYTES,
  input: () => z.object({ library: param.name("Library"), schema: param.schema(), output: sourceOutput() }),
  parameterAliases: { lib: "library" },
  examples: [
    {
      title: "A library's members",
      args: { schema: "REPORTING", library: "MONEY" },
      expect: "The function NET, the variable VAT and the source.",
    },
  ],
  async run(args, { db }) {
    const { library, members } = await libraryWithMembers(db, args.schema, args.library, "ACCESS_MODE");
    const details = {
      type: library.LIBRARY_TYPE,
      valid: library.IS_VALID === "TRUE",
      created: library.CREATE_TIME,
      members: tableOf(members, ["MEMBER_NAME", "MEMBER_TYPE", "ACCESS_MODE"]),
    };
    return withSource(args.output, { schema: library.schema, library: library.name }, details, library.DEFINITION);
  },
  nextSteps: ({ schema, library, members }) =>
    (members?.rows ?? []).slice(0, 1).map(([libraryMem]) => ({
      why: `Look at ${libraryMem} alone.`,
      command: "inspectLibMember",
      args: { schema, library, libraryMem },
    })),
});

export const inspectLibMember = defineCommand({
  name: "inspectLibMember",
  aliases: ["ilm", "libraryMember", "librarymember", "insLibMem", "inspectlibrarymember"],
  category: "object-inspection",
  summary: "Show one procedure, function or variable of a SQLScript library.",
  tags: ["catalog", "library", "sqlscript", "source code"],
  intents: [
    "show one member of a library",
    "source of a function inside a library",
    "what does this library procedure do",
    "value of a library constant",
    "is this library member public or private",
    "parameters of a library function",
    "read a single routine and not the whole library",
    "what is behind LIB:MEMBER in this code",
    "definition of a library variable",
    "look up one library method",
    "describe a library member",
    "Bibliotheksfunktion anzeigen",
    "Quelltext eines Bibliothekselements",
    "the code of one routine inside the library",
    "what does UTILS:TO_CENTS do",
    "signature of a library's member function",
    "einzelnes Element einer Bibliothek anzeigen",
  ],
  useCases: ["Read one routine of a long library.", "Look up a constant that other code uses."],
  related: ["inspectLibrary", "libraries"],
  effect: "read",
  resultBytes: SOURCE_BYTES,
  input: () =>
    z.object({
      library: param.name("Library"),
      libraryMem: param.name("Member"),
      schema: param.schema(),
      output: sourceOutput(),
    }),
  parameterAliases: { lib: "library", libMem: "libraryMem", member: "libraryMem" },
  examples: [
    {
      title: "One function of a library",
      args: { schema: "REPORTING", library: "MONEY", libraryMem: "NET" },
      expect: "A public function and its source.",
    },
  ],
  async run(args, { db }) {
    const { library, members } = await libraryWithMembers(db, args.schema, args.library, "ACCESS_MODE, DEFINITION");
    const names = { schema: library.schema, library: library.name };
    const member = pickByName(args.libraryMem, members, ({ MEMBER_NAME }) => String(MEMBER_NAME));
    if (!member)
      throw parameterError(`The library ${library.name} has no member ${args.libraryMem}.`, {
        next: [{ why: "List its members.", command: "inspectLibrary", args: names }],
      });
    return withSource(
      args.output,
      { ...names, member: member.MEMBER_NAME },
      { type: member.MEMBER_TYPE, access: member.ACCESS_MODE },
      member.DEFINITION,
    );
  },
  nextSteps: ({ schema, library }) => [
    { why: "See the whole library.", command: "inspectLibrary", args: { schema, library } },
  ],
});
