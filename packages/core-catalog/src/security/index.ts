export const securityCommands = [] as const;
