import { examples } from "./examples.ts";

export const guidanceCommands = [examples] as const;
