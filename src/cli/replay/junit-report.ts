import junit from "junit-report-builder";
import { type Result, wasPlayed } from "./result";
import { describeFailure, nameOfCheck } from "./text-report";

/** A suite for each file, and a case for each path of each `expect`, each use of the screen and each seed. */
export function junitReport(results: readonly Result[]): string {
  const report = junit.newBuilder();
  for (const result of results) {
    const { file } = result;
    const suite = report.testSuite().name(file);
    const addCase = (name: string) => suite.testCase().className(file).file(file).name(name);
    if (!wasPlayed(result)) {
      addCase("can be played").error(result.error.message);
      continue;
    }

    suite.name(result.scenario.header.name ?? file).time(Math.round(result.tookMs) / 1000);
    for (const check of result.checks) {
      const testCase = addCase(nameOfCheck(check));
      if (check.passed) continue;
      const subject = check.seed === undefined ? "" : `${check.path}: `;
      testCase.failure(subject + describeFailure(check).join(", ").replace(/ +/g, " "));
    }
  }
  return report.build();
}
