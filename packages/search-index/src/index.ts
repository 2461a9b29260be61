export { type FolderOptions, MarkdownFolder } from "./folder.ts";
export { plainText, type Section, sectionsOf, titleOf } from "./markdown.ts";
export { type NearName, nearNames } from "./near-names.ts";
export { Postings, type StoredPostings } from "./postings.ts";
export { type Hit, type SearchOptions, search } from "./search.ts";
export { correct, lookAlikes, unslipped } from "./spelling.ts";
export { type Entry, type StoredIndex, TextIndex } from "./text-index.ts";
export { type StoredThesaurus, Thesaurus } from "./thesaurus.ts";
export { isStopWord, stem, wordsOf } from "./words.ts";
