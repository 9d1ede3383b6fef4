import assert from "node:assert/strict";
import { parentPort } from "node:worker_threads";
import { countriesOf, mobilesMeantBy } from "../../src/protocol/accounts/phone";
import { gameDraft, importCatalogue } from "../../src/protocol/games/catalogue-calls";
import { MAX_AMOUNT } from "../../src/protocol/money/money";
import { parseMoney } from "../../src/protocol/money/parse-money";
import { readScenario } from "../../src/replay/core/read-scenario";
import { ScenarioError } from "../../src/replay/core/scenario-error";
import { jsonLines } from "../../src/replay/core/scenario-format";
import { importHar } from "../../src/replay/har/import-har";
import { planImport } from "../../src/server/modules/catalogue/editing/plan-import";
import { describeProblem } from "../../src/server/modules/catalogue/editing/problems";

// Runs in a worker. Each property says whether its input was accepted, and throws if the result is
// wrong or the refusal unclear.

const PESO = { code: "PHP", decimals: 2 };
const SERVED = countriesOf(["PH", "TH"]);
const PROBLEMS = ["empty", "negative", "notNumber", "grouping", "tooManyDecimals", "tooLarge"];
const LONGEST_MESSAGE = 1_000;

/** Each script's digits, as `Intl` has them. */
const DIGITS = new Map(
  Intl.supportedValuesOf("numberingSystem").flatMap((numberingSystem) => {
    const { format } = new Intl.NumberFormat("en", { numberingSystem });
    return Array.from({ length: 10 }, (_, value) => [format(value), value]);
  }),
);
const digitsIn = (text) => [...text].map((sign) => DIGITS.get(sign) ?? "").join("");

function assertClear(message) {
  assert.ok(
    message.length > 0 && message.length <= LONGEST_MESSAGE,
    `${message.length} characters`,
  );
  assert.doesNotMatch(message, /\[object |\bundefined\b|\bNaN\b/);
}

function amount(text) {
  const parsed = parseMoney(text, PESO);
  if (!parsed.ok) return void assert.ok(PROBLEMS.includes(parsed.problem));
  const [whole, fraction = ""] = text.split(/[.．]/).map(digitsIn);
  assert.equal(parsed.amount, Number(whole) * 100 + Number(fraction.padEnd(2, "0")));
  assert.ok(parsed.amount <= MAX_AMOUNT);
  return true;
}

function phone(text) {
  const numbers = mobilesMeantBy(text, SERVED);
  for (const number of numbers) {
    assert.match(number, /^\+(63\d{10}|66\d{9})$/);
    assert.ok(
      digitsIn(text.normalize("NFKC")).endsWith(number.slice(3)),
      `${number} is not what was typed`,
    );
    assert.deepEqual(mobilesMeantBy(number, SERVED), [number]);
  }
  return numbers.length > 0;
}

function catalogue(text) {
  const present = { games: [], vendors: [], providers: ["sandbox"], currency: PESO };
  const { games, preview } = planImport(Buffer.from(text), undefined, present);
  importCatalogue.response.parse(preview);
  for (const problem of preview.problems) assertClear(describeProblem(problem));
  if (preview.problemCount > 0) return false;

  const drafts = games.map((game, id) => ({ ...gameDraft.parse(game), id: String(id) }));
  assert.equal(new Set(games.map(({ code }) => code.toLowerCase())).size, games.length);
  // Importing a file a second time changes nothing.
  const named = games.toSorted((one, other) => !other.vendorName - !one.vendorName);
  const vendors = named.map(({ vendor, vendorName }) => ({ code: vendor, name: vendorName }));
  const again = planImport(Buffer.from(text), undefined, { ...present, games: drafts, vendors });
  assert.deepEqual([again.preview.problems, again.games], [[], []]);
  return true;
}

/** What is read can be saved, and is then read as the same steps. */
const asScenario = (read) => (text) => {
  let scenario;
  try {
    scenario = read(Buffer.from(text));
  } catch (error) {
    if (error instanceof ScenarioError) return void assertClear(error.message);
    throw error;
  }
  const stepsOf = ({ steps }) => JSON.stringify(steps.map((step) => ({ ...step, line: 0 })));
  const saved = jsonLines(scenario.entries.map(({ value }) => value));
  assert.ok(stepsOf(readScenario(saved)) === stepsOf(scenario), "It reads otherwise once saved");
  return true;
};

const PROPERTIES = {
  amount,
  phone,
  catalogue,
  scenario: asScenario(readScenario),
  har: asScenario(importHar),
};

parentPort.on("message", ({ parser, text }) => {
  parentPort.postMessage(PROPERTIES[parser](text) === true);
});
