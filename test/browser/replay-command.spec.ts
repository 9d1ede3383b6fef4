import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { blockOf } from "../support/tarball";
import { runCommand } from "./process";

const EXAMPLE = "test/scenarios/offline-catch-up.jsonl";
const replay = (...words) => runCommand(["replay", ...words]);

let folder;
test.beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), "riverboat-tester-"))));
test.afterEach(() => fs.rmSync(folder, { recursive: true }));

function write(name, text) {
  fs.writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("the manual's first scenario fails as it shows, and passes once mended", () => {
  const file = write("first.jsonl", blockOf("jsonl"));
  const failing = replay(file, "--junit", join(folder, "report.xml"));
  expect([failing.status, failing.stdout.replace(file, "first.jsonl")]).toEqual([
    1,
    blockOf("text"),
  ]);
  expect(fs.readFileSync(join(folder, "report.xml"), "utf8")).toContain(
    '<failure message="expected 20000, actual 15000"',
  );

  expect(replay(file, "--faults", "1")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Shrunk to 3 lines"),
  });

  const passing = replay(
    "--json",
    write("first.jsonl", blockOf("jsonl").replace("20000", "15000")),
  );
  expect([passing.status, passing.stderr]).toEqual([0, ""]);
  expect(JSON.parse(passing.stdout)).toEqual({ passed: 2, failed: 0, state: expect.any(Object) });
});

test("replay exits 2 for each file that it cannot read, and still plays the others", () => {
  const broken = write("broken.jsonl", '{"scenario":1}\n{"at":');
  const huge = write("huge.jsonl", "");
  fs.truncateSync(huge, 2 ** 31);
  const idle = write("idle.jsonl", '{"scenario":1}');

  const { status, stdout, stderr } = replay(folder, "missing.jsonl", EXAMPLE, "--faults", "3");
  expect([status, ...stderr.trim().split("\n")]).toEqual([
    2,
    `riverboat: ${broken}: line 2: broken JSON: value expected.`,
    `riverboat: ${huge}: the file is larger than the limit of 50 MB.`,
    `Warning: ${idle}: the scenario has no expect, so it checks nothing.`,
    "riverboat: missing.jsonl: there is no such file.",
  ]);
  expect(stdout).toContain("Under faults, 1 of 1 seeds hold.");
  expect(replay(EXAMPLE, "--faults", "x")).toMatchObject({ status: 2, stdout: "" });
});
