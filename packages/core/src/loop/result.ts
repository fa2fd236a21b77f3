export const VERDICTS = ["pass", "fail", "could_not_run"] as const;
export type Verdict = (typeof VERDICTS)[number];
