import { isUtf8 } from "node:buffer";
import { basename } from "node:path";
import { messageOf } from "@hana-mcp/command";
import { joined, parseNotebook } from "../notebooks/format.ts";
import { extensionOf, languageOf } from "../shared/languages.ts";
import { optional } from "../shared/optional.ts";
import { dataError, isBinary, LARGEST_FILE, textOf } from "../shared/text.ts";

export interface Chunk {
  text: string;
  place: { startLine?: number; endLine?: number; page?: number; cell?: number };
}

export interface Content {
  chunks: Chunk[];
  facts: Record<string, unknown>;
  warning?: string;
}

/** In characters. Models with a window of 512 tokens still take the longest. */
const [LONGEST_CHUNK, FULL_ENOUGH] = [1200, 800];

/** Whole lines, ending at a blank one where it can. A line that is too long is split between words. */
export function chunksOf(text: string): Chunk[] {
  const chunks: Chunk[] = [];
  for (let [start, line] = [0, 1]; start < text.length; ) {
    let part = text.slice(start, start + LONGEST_CHUNK);
    if (start + part.length < text.length) {
      const paragraph = Math.max(part.lastIndexOf("\n\n") + 2, part.lastIndexOf("\n\r\n") + 3);
      const end = paragraph > FULL_ENOUGH ? paragraph : part.lastIndexOf("\n") + 1 || part.lastIndexOf(" ") + 1;
      part = end ? part.slice(0, end) : part.replace(/[\ud800-\udbff]$/, "");
    }
    const breaks = part.split("\n").length - 1;
    if (part.trim())
      chunks.push({ text: part, place: { startLine: line, endLine: line + breaks - (part.endsWith("\n") ? 1 : 0) } });
    start += part.length;
    line += breaks;
  }
  return chunks;
}

const placed = (text: string, place: Chunk["place"]): Chunk[] => chunksOf(text).map((chunk) => ({ ...chunk, place }));

async function pdf(bytes: Buffer, path: string): Promise<Content> {
  // Later releases do not load on Node 20.
  const { extractText, getDocumentProxy } = await optional("Reading PDF", "unpdf@1.6", () => import("unpdf"));
  try {
    // At any other verbosity, warnings go to stdout.
    const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, isEvalSupported: false });
    const { text } = await extractText(document).finally(() => document.loadingTask.destroy());
    const chunks = text.flatMap((page, at) => placed(page, { page: at + 1 }));
    return {
      chunks,
      facts: { language: "PDF", pages: text.length },
      warning: chunks.length ? undefined : "It has no text, and may be a scan.",
    };
  } catch (error) {
    throw dataError(`${path} cannot be read as PDF: ${messageOf(error)}`);
  }
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const unescaped = (xml: string): string =>
  xml.replace(/&(?:#(x?[\da-f]+)|(\w+));/gi, (entity, code?: string, name?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name!] ?? entity),
  );

/** A paragraph counts as a line: a DOCX file has no fixed pages. */
async function docx(bytes: Buffer, path: string): Promise<Content> {
  const { unzipSync } = await import("fflate");
  try {
    const [body] = Object.values(
      unzipSync(bytes, {
        filter: ({ name, originalSize }) => /^word\/document\d*\.xml$/.test(name) && originalSize <= LARGEST_FILE,
      }),
    );
    if (!body) throw new Error("it holds no document of up to 64 MB");
    const parts = textOf(body).matchAll(
      /<w:t(?: [^<>]*)?>([^<]*)|(<\/w:p>|<w:p\/>)|<w:(?:tab|br|cr)(?: w:type="\w+")?\/>/g,
    );
    const text = Array.from(parts, ([, run, end]) => (end ? "\n" : unescaped(run ?? " "))).join("");
    return { chunks: chunksOf(text), facts: { language: "DOCX" } };
  } catch (error) {
    throw dataError(`${path} cannot be read as DOCX: ${messageOf(error)}.`);
  }
}

async function image(bytes: Buffer, path: string): Promise<Content> {
  const { imageMeta } = await import("image-meta");
  const facts = { language: "Image", bytes: bytes.length };
  const chunks = [{ text: `Image ${basename(path)}`, place: {} }];
  try {
    const { type, width, height } = imageMeta(bytes);
    return { chunks, facts: { ...facts, format: type, width, height } };
  } catch {
    return { chunks, facts, warning: "Its size in pixels cannot be read." };
  }
}

function notebook(bytes: Buffer, path: string): Content {
  const { cells } = parseNotebook(path, textOf(bytes));
  return {
    chunks: cells.flatMap(({ source }, cell) => placed(joined(source), { cell })),
    facts: { language: "Notebook" },
  };
}

/** What the index takes from a file. Throws if there is nothing to take. */
export async function contentOf(path: string, bytes: Buffer): Promise<Content> {
  const extension = extensionOf(path);
  if (extension === "pdf") return pdf(bytes, path);
  if (extension === "docx") return docx(bytes, path);
  if (extension === "ipynb") return notebook(bytes, path);
  if (/^(png|jpe?g|gif|webp|bmp|tiff?|ico|avif|heic)$/.test(extension)) return image(bytes, path);
  if (isBinary(bytes)) throw dataError(`${path} is a binary file.`);
  const text = textOf(bytes);
  const warning =
    text.includes("\ufffd") && !isUtf8(bytes) ? "It is not valid UTF-8, so some words will not be found." : undefined;
  return { chunks: chunksOf(text), facts: { language: languageOf(path) ?? "Text" }, warning };
}
