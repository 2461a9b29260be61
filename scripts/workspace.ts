import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Package {
  folder: string;
  name: string;
  version: string;
  private?: boolean;
  mcpName?: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

function published(root: string, parent: string): Package[] {
  return globSync(`${parent}/*/package.json`, { cwd: root })
    .sort()
    .map((file) => ({ ...JSON.parse(readFileSync(join(root, file), "utf8")), folder: join(root, dirname(file)) }))
    .filter((each: Package) => !each.private);
}

/** The packages that are published. */
export function workspaceAt(root: string): { apps: Package[]; libraries: Package[] } {
  return { apps: published(root, "apps"), libraries: published(root, "packages") };
}

/** The names of the libraries in an app's bundle: its devDependencies, and all that they depend on. */
export function bundledBy(app: Package, libraries: readonly Package[]): Set<string> {
  const bundled = new Set(libraries.filter(({ name }) => app.devDependencies?.[name]));
  for (const { dependencies } of bundled)
    for (const library of libraries) if (dependencies?.[library.name]) bundled.add(library);
  return new Set([...bundled].map(({ name }) => name));
}
