export { readJUnit, readSuiteOutput, readTestRun, type SuiteRun, type TestRun } from "./read-output.ts";
export type { TestResult, TestStatus } from "./reading.ts";
