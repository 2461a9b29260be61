import { Signposts, type StoredThesaurus, Thesaurus } from "@hana-mcp/search-index";
import { readBuilt } from "../built-files.ts";
import { EVERYDAY } from "./everyday.ts";
import { GERMAN } from "./german.ts";
import { JARGON } from "./jargon.ts";
import { SQL_TASKS } from "./sql-tasks.ts";
import { SQL_TERMS } from "./sql-terms.ts";
import { SYSTEM_TASKS } from "./system-tasks.ts";

let thesaurus: Thesaurus | undefined;

let tasks: Signposts | undefined;

/** Leads from plain questions to the pages of HANA's reference. */
export const signposts = (): Signposts => (tasks ??= new Signposts(SQL_TASKS + SYSTEM_TASKS));

/** Leads from the words that people use to those of the commands and of HANA's reference. */
export function vocabulary(): Thesaurus {
  if (thesaurus) return thesaurus;
  const built = readBuilt<StoredThesaurus>("built-vocabulary.json");
  return (thesaurus =
    (built && Thesaurus.from(built)) ?? Thesaurus.build([EVERYDAY, JARGON, SQL_TERMS, GERMAN].join("\n")));
}
