export { type Backoff, backoffDelay } from "./backoff.ts";
export { createDegenerationDetector, type Degeneration, type DegenerationDetector } from "./detectors/degeneration.ts";
export { createToolLoopDetector, type ToolCall, type ToolLoop, type ToolLoopDetector } from "./detectors/tool-loop.ts";
export { type ClassifiedError, classifyError, type ErrorKind } from "./errors/classify-error.ts";
export { climbLadder, type Intervention, type Rung, type Strategy } from "./ladder.ts";
export { parseScore, type ScoreTrack, type ScoreTrend, trackScore } from "./score.ts";
export { similarity } from "./similarity.ts";
export { detectStuck, type StuckReason, type Turn } from "./stuck.ts";
export { readTestRun, type TestRun } from "./test-runs/index.ts";
