export const transferCommands = [] as const;
