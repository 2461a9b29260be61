import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export interface Folder extends Disposable {
  path: string;
  /** Writes a file, an object as JSON, and returns its path. */
  write(name: string, content: string | Uint8Array | object): string;
}

export function temporaryFolder(files: Record<string, string | Uint8Array | object> = {}): Folder {
  const path = realpathSync.native(mkdtempSync(join(tmpdir(), "hana-mcp-")));
  const write: Folder["write"] = (name, content) => {
    const file = join(path, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(
      file,
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
    return file;
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { path, write, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }) };
}
