export const cloudCommands = [] as const;
