import { render } from "@testing-library/react";
import { I18nextProvider } from "react-i18next";
import { expect, it } from "vitest";
import { RuntimeContext } from "../../src/hooks/data/runtime-context";
import { createI18n } from "../../src/i18n/create-i18n";
import { Amount } from "../../src/widgets/money/amount";
import { Moment } from "../../src/widgets/records/moment";
import { connected, withVirtualTime } from "../support/client";
import { after } from "../support/portal";

const i18n = await createI18n("EN");
await i18n.loadLanguages("th");

withVirtualTime();

it("writes a time and an amount anew when the zone, currency, mask or language changes", async () => {
  const { runtime, server } = await connected();
  const { container } = render(
    <RuntimeContext value={runtime}>
      <I18nextProvider i18n={i18n}>
        <Moment at="2026-01-01T00:00:00Z" /> <Amount value={1_50} />
      </I18nextProvider>
    </RuntimeContext>,
  );
  const text = () => container.textContent.replace(/\s/g, " ");
  expect(text()).toBe("Jan 1, 2026, 8:00 AM ₱1.50");

  await after(() => server.latest("status", { info: { timeZone: "Asia/Tokyo" } }), 200);
  expect(text()).toBe("Jan 1, 2026, 9:00 AM ₱1.50");
  const info = { currency: "IDR", currencyDecimals: 0 };
  await after(() => server.latest("status", { info }), 200);
  expect(text()).toBe("Jan 1, 2026, 9:00 AM Rp 150");
  await after(() => server.latest("status", { info: { currency: "IDR" } }), 200);
  expect(text()).toBe("Jan 1, 2026, 9:00 AM Rp 1.50");
  await after(() => server.latest("status", { info: { currency: "JPY" } }), 200);
  expect(text()).toBe("Jan 1, 2026, 9:00 AM ¥150");
  await after(() => runtime.setPreferences({ masked: true }));
  expect(text()).toBe("Jan 1, 2026, 9:00 AM ¥******");
  await after(() => void i18n.changeLanguage("th"));
  expect(text()).toBe("1 ม.ค. 2569 09:00 ¥******");
});
