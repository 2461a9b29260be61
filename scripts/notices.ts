import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(licen[cs]e|notice|copying)/i;

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = globSync(["*", "licenses/*"], { cwd: folder })
    .filter((file) => LEGAL_FILE.test(file) && statSync(join(folder, file)).isFile())
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  if (texts.length === 0)
    texts.push(
      `By ${author?.name ?? author ?? "its authors"}. The package ships no text: see https://spdx.org/licenses/${license}.html`,
    );
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}

/** The licences and notices of the packages that these files of a bundle come from. */
export function noticesOf(bundledFiles: readonly string[]): string {
  const folders = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  if ([...folders].some((folder) => folder.endsWith("/@sap/hana-client")))
    throw new Error("The licence of @sap/hana-client keeps it out of a bundle. List it in the app's dependencies.");
  const notices = [...folders].map(noticeOf).sort();
  return `${["This program includes code from the packages below.", ...notices].join(`\n\n${"-".repeat(80)}\n`)}\n`;
}
