export const EXIT = { allowed: 0, blocked: 1, failed: 2 } as const;
