export const dataCommands = [] as const;
