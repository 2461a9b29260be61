import type { ErrorCategory } from "@hana-mcp/command";

const CODES: Partial<Record<ErrorCategory, number[]>> = {
  TABLE_NOT_FOUND: [259, 321],
  SCHEMA_NOT_FOUND: [362],
  COLUMN_NOT_FOUND: [260],
  PRIVILEGE_ERROR: [258, 393],
  AUTHENTICATION_ERROR: [10, 20, 414, 415, 416, 663],
  CONNECTION_ERROR: [
    18, 1034, 1888, 1890, 1891, 1892, 1893, 1894, 1895, 1896, 4321, -708, -813, -10_108, -10_709, -10_807, -10_821,
    -20_006,
  ],
  TIMEOUT: [131, 139, 146, 613],
  PARAMETER_ERROR: [340, -20_013, -20_014],
  DATA_ERROR: [
    6, 144, 155, 274, 287, 301, 302, 303, 304, 305, 307, 314, 339, 341, 349, 359, 360, 407, 433, 461, 462, 677, -10_427,
    -20_007,
  ],
  UNKNOWN_ERROR: [2, 3, 4, 14, 2048],
};

/** By the code alone: the wording of HANA's messages changes between versions. */
export function categoryOf(code: number): ErrorCategory {
  const listed = Object.entries(CODES).find(([, codes]) => codes.includes(code))?.[0] as ErrorCategory | undefined;
  return listed ?? (code > 0 ? "SQL_ERROR" : "UNKNOWN_ERROR");
}
