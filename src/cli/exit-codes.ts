export const EXIT = { ok: 0, foundProblems: 1, cannotRun: 2 } as const;
