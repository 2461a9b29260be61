export const projectCommands = [] as const;
