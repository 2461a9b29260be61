import type { Attachment, ErrorCategory, SuggestedCall } from "@hana-mcp/command";

export interface ErrorReport {
  category: ErrorCategory;
  code?: number;
  message: string;
  causes: string[];
  suggestions: SuggestedCall[];
  /** Set when the server is at one of its limits. */
  retryAfterSeconds?: number;
}

/** What a call answers: a result, or `{error}`. */
export interface Answer {
  isError: boolean;
  value: object;
  /** `value` as compact JSON. */
  text: string;
  attachments: Attachment[];
}
