/** `node:crypto` on first use. Imported at the top of a module, it costs every server 3.5 MB. */
export function nodeCrypto(): typeof import("node:crypto") {
  return process.getBuiltinModule("node:crypto");
}
