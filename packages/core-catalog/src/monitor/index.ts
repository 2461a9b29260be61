export const monitorCommands = [] as const;
