import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Options } from "tsup";
import { noticesOf } from "./scripts/notices.ts";

const { optionalDependencies = {} } = JSON.parse(readFileSync("package.json", "utf8"));

export const library: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  // tsup leaves out dependencies and peers by itself, but not these.
  external: Object.keys(optionalDependencies),
};

/** An app bundles its workspace libraries. What its package.json lists as a dependency stays outside. */
export const app: Options = {
  ...library,
  entry: ["src/main.ts", "src/sandbox.ts"],
  // Bundled CommonJS needs a require().
  banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
  // The manual and the indexes of guidance are read from beside the code.
  async onSuccess() {
    for (const name of readdirSync("../../packages/guidance/dist").filter(
      (file) => file.startsWith("built-") && file.endsWith(".json"),
    ))
      copyFileSync(`../../packages/guidance/dist/${name}`, `dist/${name}`);
  },
  plugins: [
    {
      // One character outside ASCII, as in a regular expression, doubles the memory of a whole module's text.
      name: "ascii",
      renderChunk: (code) => ({
        code: code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
      }),
    },
  ],
  esbuildPlugins: [
    {
      name: "notices",
      setup: (build) =>
        build.onEnd(({ metafile }) => {
          if (!metafile) return;
          mkdirSync("dist", { recursive: true });
          const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
          writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesOf(bundled));
        }),
    },
  ],
  esbuildOptions(options) {
    // V8 keeps a module's text in memory. Names stay, for readable stack traces.
    options.minifyWhitespace = options.minifySyntax = true;
    options.mainFields = ["module", "main"];
    // From the sources, a chunk holds only what its entry uses.
    options.conditions = ["@hana-mcp/source"];
  },
};
