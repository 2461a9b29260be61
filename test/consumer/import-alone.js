// Imports the package that it is given, and prints what that did to the process.
import { registerHooks } from "node:module";

// zod makes a global of its own.
await import("zod");
const state = () => [
  ...Reflect.ownKeys(globalThis).map((key) => `global ${String(key)}`),
  ...Object.entries(process.env).map(([name, value]) => `variable ${name}=${value}`),
  ...process.eventNames().map((name) => `${process.listenerCount(name)} listeners of ${String(name)}`),
  ...process.getActiveResourcesInfo().filter((kind) => !/Req|Pipe/.test(kind)),
];
const before = new Set(state());
const loaded = new Set();
registerHooks({
  load(url, context, next) {
    loaded.add(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(decodeURIComponent(url))?.[1]);
    return next(url, context);
  },
});

const exports = Object.keys(await import(process.argv[2]));

const effects = state().filter((fact) => !before.has(fact));
console.log(JSON.stringify({ exports, loaded: [...loaded], effects }));
