import type { ErrorCategory } from "@hana-mcp/command";
import { access } from "./access.ts";
import type { ErrorGuide } from "./guide.ts";
import { load } from "./load.ts";
import { names } from "./names.ts";
import { server } from "./server.ts";
import { statements } from "./statements.ts";
import { values } from "./values.ts";

export const ERROR_GUIDES: readonly ErrorGuide[] = [...access, ...names, ...statements, ...values, ...load, ...server];

/** The guide to a code, or else that of its category. */
export function guideTo(code: number | undefined, category: ErrorCategory): ErrorGuide {
  return (
    ERROR_GUIDES.find(({ codes }) => code !== undefined && codes?.includes(code)) ??
    ERROR_GUIDES.find((guide) => guide.category === category)!
  );
}

/** What `troubleshoot` takes as `error` to answer with this guide. */
export const idOf = ({ codes, category }: ErrorGuide): string => String(codes?.[0] ?? category);
