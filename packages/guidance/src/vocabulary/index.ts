import { Thesaurus } from "@hana-mcp/search-index";
import { EVERYDAY } from "./everyday.ts";
import { GERMAN } from "./german.ts";
import { JARGON } from "./jargon.ts";
import { SQL_TERMS } from "./sql-terms.ts";

let thesaurus: Thesaurus | undefined;

/** Leads from the words that people use to those of the commands and of HANA's reference. */
export function vocabulary(): Thesaurus {
  return (thesaurus ??= new Thesaurus([EVERYDAY, JARGON, SQL_TERMS, GERMAN].join("\n")));
}
