/** Scripts and online judges read the first four as verdicts. 70 is the conventional code for a program's own failure. */
export const EXIT = { done: 0, no: 1, badInput: 2, undecided: 3, internal: 70 } as const;
