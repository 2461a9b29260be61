import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { execa } from "execa";

export const CHECKOUT = resolve(import.meta.dirname, "..");

const usersPath = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
const SET_BY_THE_RUN = /^(path|node_(path|env|options)|npm_config_(local_prefix|package|yes)|npm_(?!config_).*)$/i;
const NAMES_A_DATABASE = /^(hana|vcap)_/i;
const usersVariables = Object.entries(process.env).filter(
  ([name]) => !SET_BY_THE_RUN.test(name) && !NAMES_A_DATABASE.test(name),
);

/** The PATH with the machine's own Node first, and with the repository's. */
export const NODES = {
  "the machine's Node": usersPath,
  "the repository's Node": [dirname(process.execPath), ...usersPath],
};

/** An empty project, in which programs run as in a user's shell: without the PATH and variables of `npm test`. */
export function emptyProject(folder) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const run = (program, args, { path = usersPath, ...options } = {}) =>
    execa(program, args, {
      cwd: folder,
      extendEnv: false,
      env: {
        ...Object.fromEntries(usersVariables),
        PATH: [join(folder, "node_modules", ".bin"), ...path].join(delimiter),
        NO_COLOR: "1",
        // A git install need not build again what `npm test` has just built from the same sources.
        TURBO_CACHE_DIR: join(CHECKOUT, ".turbo", "cache"),
      },
      ...options,
    });
  const project = {
    folder,
    run,
    async install(...args) {
      await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...args]);
      return project;
    },
    /** The names of the installed packages that an `npm query` selects. */
    query: async (selector) => JSON.parse((await run("npm", ["query", selector])).stdout).map(({ name }) => name),
  };
  return project;
}
