import type { Context } from "@hana-mcp/command";

/** For the fields around a list, and the next steps. */
const RESERVE = 3000;

export const jsonBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** The bytes left in a result. A tool that cuts its own result can say where to go on. */
export class Budget {
  left: number;

  constructor({ page }: Context) {
    this.left = page.bytes - RESERVE;
  }

  /** Whether the value fits. If so, its room is taken. */
  take(value: unknown): boolean {
    const size = jsonBytes(value) + 1;
    if (size > this.left) return false;
    this.left -= size;
    return true;
  }
}
