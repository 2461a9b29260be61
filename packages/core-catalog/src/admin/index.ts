export const adminCommands = [] as const;
