import { act, cleanup, fireEvent, render, screen } from "@testing-library/react";
import { I18nextProvider } from "react-i18next";
import { afterEach, expect, it, vi } from "vitest";
import { RuntimeContext } from "../../src/hooks/data/runtime-context";
import { createI18n } from "../../src/i18n/create-i18n";
import { refusal } from "../../src/protocol/errors";
import { createStores } from "../../src/stores/stores";
import { SendMoneyForm } from "../../src/widgets/money/send-money-form";

afterEach(cleanup);

const box = (label) => screen.getByLabelText(label);
const type = (label, value) =>
  act(async () => void fireEvent.change(box(label), { target: { value } }));
const click = (name) => act(async () => void fireEvent.click(screen.getByText(name)));

it("forfeits a bonus only once the member agrees, and is emptied only by a result", async () => {
  const onSend = vi.fn(async ({ forfeitBonus }) => {
    if (!forfeitBonus) throw refusal("bonus_forfeit", undefined, { amount: 50_00 });
  });
  const i18n = await createI18n("EN");
  render(
    <RuntimeContext value={{ stores: createStores() }}>
      <I18nextProvider i18n={i18n}>
        <SendMoneyForm action="Send" onSend={onSend} />
      </I18nextProvider>
    </RuntimeContext>,
  );
  await type("Amount", "200");
  await type("Payment password", "246810");
  await click("Send");
  expect(screen.getByRole("dialog").textContent).toContain("₱50.00");
  await click("Cancel");
  expect([box("Amount").value, onSend.mock.calls.length]).toEqual(["200", 1]);

  await click("Send");
  await click("Go on and lose it");
  const order = { amount: 200_00, paymentPassword: "246810", forfeitBonus: true };
  expect(onSend).toHaveBeenLastCalledWith(order);
  expect([box("Amount").value, box("Payment password").value]).toEqual(["", ""]);

  await click("Send");
  expect(box("Amount").ariaInvalid).toBe("true");
  expect(onSend).toHaveBeenCalledTimes(3);
});
