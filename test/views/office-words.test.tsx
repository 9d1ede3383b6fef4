import { renderHook } from "@testing-library/react";
import { I18nextProvider } from "react-i18next";
import { expect, it } from "vitest";
import thai from "../../locales/office/th.json";
import { createI18n } from "../../src/i18n/create-i18n";
import { wordRefusal } from "../../src/office/form/problems";
import { shapeOf } from "../../src/office/form/shape";
import { useWords } from "../../src/office/use-words";
import { CLOSED_BY_MEMBER } from "../../src/protocol/office/calls";
import { DEFAULT_SETTINGS, settingsSchema, withChange } from "../../src/protocol/settings";
import { checkAccountSettings } from "../../src/server/modules/settings/account-settings";

async function thaiWords() {
  const i18n = await createI18n("TH");
  i18n.addResourceBundle("th", "office", thai);
  const wrapper = ({ children }) => <I18nextProvider i18n={i18n}>{children}</I18nextProvider>;
  return renderHook(useWords, { wrapper }).result.current;
}

it("translates the reason of a closed account, and leaves an operator's as typed", async () => {
  const { whyLocked } = await thaiWords();
  expect([CLOSED_BY_MEMBER, "Stolen?"].map(whyLocked)).toEqual(["สมาชิกปิดบัญชีเอง", "Stolen?"]);
});

it("words in Thai the statuses and findings that only the log shows", async () => {
  const { choice } = await thaiWords();
  const statuses = ["disputed", "review", "credited", "reversed", "terminated", "different"];
  for (const [name, value] of [
    ...statuses.map((status) => ["status", status]),
    ["finding", "same"],
    ["grounds", "payoutAccount"],
  ])
    expect(choice(name, value)).toMatch(/^[ก-๛]/);
});

it.each([
  [{ register: { line: { minLength: 99 } } }, "register.line"],
  [{ register: { username: { enabled: false } } }, "register"],
  [{ register: { password: { maxLength: 99 } } }, "register"],
  [{ register: { paymentPassword: { minLength: 4 } } }, "register"],
  [{ register: { email: { patternId: "any" } } }, "register"],
  [{ countries: ["XX"] }, "countries"],
  [{ agentTypes: [0] }, "agentTypes"],
])("words the server's refusal of %j in Thai, at %s", async (change, field) => {
  const words = await thaiWords();
  const refused = await Promise.resolve(withChange(DEFAULT_SETTINGS, change))
    .then(checkAccountSettings)
    .catch((error) => error);

  const { name, message } = wordRefusal(refused, shapeOf(settingsSchema), words);
  expect(name).toBe(field);
  expect(message).toMatch(/^(XX )?[\p{Script=Thai}\d ]+$/u);
});
