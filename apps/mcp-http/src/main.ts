#!/usr/bin/env node
import module from "node:module";

// Only modules that load after this call are cached.
module.enableCompileCache?.();
// stdout carries the address, and nothing that a dependency prints.
console.log = console.info = console.debug = console.error;

const { main } = await import("./cli.ts");
await main(process.argv.slice(2));
