import { expect, it } from "vitest";
import { describeNotice } from "../../src/features/notices/describe-notice";
import { createI18n } from "../../src/i18n/create-i18n";
import { raisesNotice } from "../../src/protocol/events";
import { EVENT_DATA } from "../../src/replay/core/event-sketch";
import { fillIn } from "../../src/replay/core/fill-in";

const { t } = await createI18n("EN");
const word = (event) => describeNotice({ kind: "event", event }, t, String);

const NOTICED = Object.entries(EVENT_DATA)
  .map(([type, schema]) => ({ type, data: fillIn(schema) }))
  .filter(raisesNotice);

it.each(NOTICED)("has words of its own for $type", (event) => {
  const { title, text } = word(event);
  expect(title).not.toBe(t("notices.title"));
  expect(title + text).not.toContain("{{");
});

it("fills an event's texts from its data", () => {
  expect(word({ type: "vip.changed", data: { rank: 3 } }).text).toBe("VIP 3");
});

it("names a winning lottery in the reader's language, where it has such a name", () => {
  const data = { amount: 950, gameName: "Minute Dash", gameNames: { TH: "หวยหนึ่งนาที" } };
  const notice = { kind: "event", event: { type: "lottery.won", data } };
  expect(describeNotice(notice, t, String, "TH").text).toMatch(/^หวยหนึ่งนาที: 950 /);
  expect(describeNotice(notice, t, String, "TY").text).toMatch(/^Minute Dash: 950 /);
});
