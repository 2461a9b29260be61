import { destinations } from "./destinations.ts";
import { status } from "./status.ts";
import { version } from "./version.ts";

export const systemCommands = [status, version, destinations] as const;
