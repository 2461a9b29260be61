export { csvText } from "./csv/write.ts";
export { extensionOf, formatOf, openTable, writeTable } from "./files.ts";
export type { Block, Cell, Column, Format, Kind, Layout, ReadOptions, Rows, TableFile, WriteOptions } from "./model.ts";
export { FORMATS, LIMITS, TabularError } from "./model.ts";
export { type DateStyle, readDate, readSerial, readTime } from "./spelling/dates.ts";
export { type DecimalSeparator, isOpenNumber, readNumber } from "./spelling/numbers.ts";
export { openZip, writeZip, type Zip } from "./zip.ts";
