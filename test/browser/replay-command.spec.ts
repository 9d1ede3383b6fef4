import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { pack, run } from "../support/tarball";
import { runCommand } from "./process";

const EXAMPLE = "test/scenarios/offline-catch-up.jsonl";
const replay = (...words) => runCommand(["replay", ...words]);
const manual = fs.readFileSync("docs/replay.md", "utf8");
const blockOf = (language) => new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(manual)[1];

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
  expect(stdout).toContain("Timed expects are skipped under faults (3 here)");
  expect(replay(EXAMPLE, "--faults", "x")).toMatchObject({ status: 2, stdout: "" });
});

test("the manual's Vitest file passes on the packed tarball, in an empty folder", () => {
  const { manifest, tarball } = pack(folder);

  const modules = join(folder, "node_modules");
  fs.mkdirSync(join(modules, "riverboat"), { recursive: true });
  run("tar", ["-xzf", tarball, "-C", "node_modules/riverboat", "--strip-components=1"], folder);
  // In place of a download: only what the package declares, and the DOM that the manual asks for.
  for (const name of [
    ...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    "jsdom",
  ]) {
    fs.mkdirSync(dirname(join(modules, name)), { recursive: true });
    fs.symlinkSync(resolve("node_modules", name), join(modules, name));
  }

  write("package.json", '{ "type": "module" }');
  write("first.jsonl", blockOf("jsonl").replace("20000", "15000"));
  write("portal.test.ts", blockOf("ts"));
  const vitest = [
    "node_modules/vitest/vitest.mjs",
    "run",
    "--reporter=json",
    "--testTimeout=90000",
  ];
  expect(JSON.parse(run(process.execPath, vitest, folder))).toMatchObject({
    numPassedTests: 2,
    success: true,
  });

  const types = fs.readFileSync(
    join(modules, "riverboat", manifest.exports["./testing"].types),
    "utf8",
  );
  expect(types).toMatch(/declare function renderPortal\(/);
});
