import { expect, test } from "vitest";
import { NOTEBOOK, project } from "./support.ts";

const path = "a.ipynb";

test("cells and outputs are read as text, without image data or colour codes", async () => {
  const { call } = await project({ [path]: NOTEBOOK });
  const { cells, language } = await call("read_notebook", { path });
  expect([language, cells[0].source]).toEqual(["python", "# Größe\ntext"]);
  expect(cells[1].outputs).toEqual([
    { type: "stdout", text: "1\n2\n" },
    { type: "display_data", text: "<Figure>", formats: ["image/png", "text/plain"] },
    { type: "error", text: "KeyError: x\nline 1" },
  ]);
});

test.each([NOTEBOOK, `\ufeff${NOTEBOOK.replaceAll("\n", "\r\n")}`, JSON.stringify(JSON.parse(NOTEBOOK))])(
  "inserting a cell and deleting it again gives the same bytes (%#)",
  async (text) => {
    const { call, read } = await project({ [path]: text });
    await call("edit_notebook", { path, mode: "insert", source: "a\nb" });
    expect(JSON.parse(read(path).trim()).cells[2]).toEqual({
      cell_type: "code",
      id: expect.any(String),
      execution_count: null,
      metadata: {},
      outputs: [],
      source: ["a\n", "b"],
    });
    await call("edit_notebook", { path, mode: "delete", cell: 2 });
    expect(read(path)).toBe(text);
  },
);

test("a replaced cell keeps its id and metadata, and has just the fields of its type", async () => {
  const { call, read } = await project({ [path]: NOTEBOOK });
  await call("edit_notebook", { path, cell: 0, cellType: "code", source: "" });
  await call("edit_notebook", { path, cell: 1, cellType: "markdown" });
  const [first, second] = JSON.parse(read(path)).cells;
  expect(first).toEqual({ cell_type: "code", id: "a", metadata: {}, source: [], execution_count: null, outputs: [] });
  expect(Object.keys(second)).toEqual(["cell_type", "id", "metadata", "source"]);
  expect(read(path)).toContain('{"scale": 1.0, "seed": 12345678901234567890}');
});

test("before nbformat 4.5 a cell has no id", async () => {
  const { call, read } = await project({ [path]: { cells: [], metadata: {}, nbformat: 4, nbformat_minor: 4 } });
  await call("edit_notebook", { path, mode: "insert", cell: 0, cellType: "raw", source: "x" });
  expect(JSON.parse(read(path)).cells).toEqual([{ cell_type: "raw", metadata: {}, source: ["x"] }]);
});

test("a broken notebook and a wrong cell are named, and nothing is written", async () => {
  const { call, read } = await project({
    [path]: NOTEBOOK,
    cut: NOTEBOOK.slice(0, 200),
    old: { nbformat: 3, worksheets: [] },
  });
  expect((await call("read_notebook", { path: "cut" })).error.message).toContain("not valid JSON");
  expect((await call("edit_notebook", { path: "old", mode: "insert", source: "" })).error.message).toContain(
    "nbformat 4",
  );
  expect((await call("edit_notebook", { path, cell: 2, source: "" })).error.message).toContain("has 2 cells");
  expect((await call("edit_notebook", { path, cell: 0 })).error.message).toContain("source is required");
  expect(read(path)).toBe(NOTEBOOK);
});
