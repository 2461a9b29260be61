import { isAbsolute, parse, relative, sep } from "node:path";
import { isInside, realPathOf } from "./guard.ts";

const withSlashes = (path: string): string => path.replaceAll(sep, "/");
const fromTop = (path: string): string => withSlashes(path.slice(parse(path).root.length));

/**
 * Tests real paths against patterns as in .gitignore, in any letter case. A pattern holds at every depth below a root.
 * With a leading slash it starts at a root, or names an absolute path.
 */
export async function matcherOf(
  patterns: readonly string[],
  roots: readonly string[],
): Promise<(realPath: string) => boolean> {
  const { default: ignore } = await import("ignore");
  const atAnyDepth = (pattern: string): string => withSlashes(pattern).replace(/^(!?)(?![!/])(\.\/)?/, "$1**/");
  const below = ignore().add(patterns.map(atAnyDepth));
  const absolute = ignore().add(
    patterns.filter((each) => isAbsolute(each)).map((each) => `/${fromTop(realPathOf(each))}`),
  );
  // The slash lets "build/" match the folder itself.
  const matches = (rules: typeof below, way: string): boolean =>
    way !== "" && (rules.ignores(way) || rules.ignores(`${way}/`));
  const folders = roots.map(realPathOf);
  return (path) =>
    matches(absolute, fromTop(path)) ||
    folders.some((root) => isInside(root, path) && matches(below, withSlashes(relative(root, path))));
}
