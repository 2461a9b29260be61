import { basename } from "node:path";

const EXTENSIONS: Record<string, string> = {
  ABAP: "abap",
  C: "c h",
  "C#": "cs",
  "C++": "cc cpp hpp",
  CDS: "cds hdbcds hdbdd",
  CSS: "css less scss",
  CSV: "csv tsv",
  Go: "go",
  HTML: "htm html",
  Java: "java",
  JavaScript: "cjs js jsx mjs xsjs xsjslib",
  JSON: "json jsonc jsonl hdbsynonym hdbgrants hdbrole hdbtabledata hdiconfig hdinamespace",
  Kotlin: "kt",
  Markdown: "md mdx",
  Notebook: "ipynb",
  PHP: "php",
  PowerShell: "ps1",
  Properties: "properties ini",
  Python: "py",
  R: "r",
  Ruby: "rb",
  Rust: "rs",
  Shell: "bash sh zsh",
  SQL: "sql hdbtable hdbmigrationtable hdbview hdbindex hdbsequence hdbconstraint hdbtabletype hdbvirtualtable",
  SQLScript: "hdbprocedure hdbfunction hdbtrigger hdblibrary",
  Text: "txt",
  TOML: "toml",
  TypeScript: "cts mts ts tsx",
  Vue: "vue",
  XML: "xml edmx svg hdbcalculationview",
  YAML: "yaml yml mtaext",
};
const LANGUAGES = new Map(
  Object.entries(EXTENSIONS).flatMap(([language, list]) =>
    list.split(" ").map((extension) => [extension, language] as const),
  ),
);

/** In lower case, without the dot. That of `.hdiconfig` is `hdiconfig`. */
export const extensionOf = (path: string): string => /\.([^.]+)$/.exec(basename(path))?.[1]?.toLowerCase() ?? "";

export const languageOf = (path: string): string | undefined => LANGUAGES.get(extensionOf(path));
