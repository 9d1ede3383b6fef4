import { fireEvent, render, screen } from "@testing-library/react";
import { I18nextProvider } from "react-i18next";
import { expect, it, onTestFinished, vi } from "vitest";
import { BetMeter } from "../../src/features/rewards/bet-meter";
import { RuntimeContext } from "../../src/hooks/data/runtime-context";
import { createI18n } from "../../src/i18n/create-i18n";
import { serverPorts } from "../../src/transport/server-ports";
import { unlessDismissed } from "../../src/widgets/account/picture-challenge";
import { withVirtualTime } from "../support/client";
import { after, loaded, renderPortal } from "../support/portal";
import { click, type } from "../support/screen";

withVirtualTime();

const DAY_MS = 86_400_000;

it.each([
  [29, "ABCDEFGH"],
  [30, ""],
])("after %i days, has the invitation code %j", async (days, code) => {
  const portal = await renderPortal({}, { signedIn: false });
  await portal.navigate("/?referralCode=ABCDEFGH");
  await portal.navigate("/rng");
  vi.setSystemTime(Date.now() + days * DAY_MS);
  await portal.navigate("/register");
  await loaded();
  expect(document.querySelector("[name=affiliateCode]")?.value ?? "").toBe(code);
});

it("hears each way in which a phone wakes a page, or changes its network", () => {
  const connection = Object.assign(new EventTarget(), { type: "wifi" });
  navigator.connection = connection;
  const { wakes$, networkChanges$ } = serverPorts(location.origin).page;
  const heard = [];
  const listening = wakes$.subscribe(() => heard.push("woke"));
  listening.add(networkChanges$.subscribe(() => heard.push("moved")));
  onTestFinished(() => (listening.unsubscribe(), void delete navigator.connection));
  const upon = (target, event) => (target.dispatchEvent(event), heard.splice(0).join());
  const onMedium = (type) => upon(Object.assign(connection, { type }), new Event("change"));

  expect([
    upon(document, new Event("visibilitychange")),
    upon(document, new Event("resume")),
    ...[true, false].map((persisted) =>
      upon(window, new PageTransitionEvent("pageshow", { persisted })),
    ),
    upon(window, new Event("online")),
    ...["wifi", "cellular", "cellular"].map(onMedium),
  ]).toEqual(["woke", "woke", "woke", "", "moved", "", "moved", ""]);

  navigator.maxTouchPoints = 5;
  onTestFinished(() => void delete navigator.maxTouchPoints);
  expect(upon(document, new Event("visibilitychange"))).toBe("woke,moved");
});

it("forgets an invitation at login, and the popup's mark and the vendors at logout", async () => {
  const { runtime, navigate } = await renderPortal();
  const { tabStorage, deviceStorage } = runtime;
  await navigate("/?referralCode=ABCDEFGH");
  expect(deviceStorage.get("referralCode")).toBeUndefined();

  tabStorage.set("USER_POPUP", "closed");
  expect(tabStorage.get("vendors")).toBeDefined();
  await after(() => runtime.signOut());
  expect(["USER_POPUP", "vendors"].map(tabStorage.get)).toEqual([undefined, undefined]);
});

it("hides a wagering target with the other amounts", async () => {
  const { runtime } = await renderPortal();
  await after(() => runtime.setPreferences({ masked: true }));
  const { container } = render(
    <RuntimeContext value={runtime}>
      <I18nextProvider i18n={await createI18n("EN")}>
        <BetMeter label="Wagered" done={100_00} required={1_500_00} />
      </I18nextProvider>
    </RuntimeContext>,
  );
  expect(container.textContent).toMatch(/^Wagered\D+$/);
});

it("names a username that nobody could have before asking for a recovery mail", async () => {
  const portal = await renderPortal({}, { signedIn: false });
  await portal.navigate("/login");
  await loaded();
  await click(/^Forgot/);
  await after(() => fireEvent.click(screen.getByRole("button", { name: "E-mail" })));
  await type("Username", "1 !!");
  await after(() => fireEvent.submit(screen.getByLabelText("Username")));
  expect(screen.getByLabelText("Username").getAttribute("aria-invalid")).toBe("true");
});

it.each([
  ["is clicked away", false, "bot_check_failed"],
  ["is solved", true, "token"],
])("ends the wait for a picture challenge that %s", async (_title, isSolved, outcome) => {
  let solve;
  const waiting = unlessDismissed(new Promise((resolve) => (solve = resolve)));
  const settled = waiting.catch((error) => error.code);
  const challenge = document.body.appendChild(document.createElement("div"));
  onTestFinished(() => challenge.remove());
  challenge.innerHTML = `<iframe src="about:blank#/recaptcha/bframe"></iframe>`;
  await vi.advanceTimersByTimeAsync(30_000);

  challenge.style.visibility = "hidden";
  await vi.advanceTimersByTimeAsync(500);
  if (isSolved) solve("token");
  await vi.advanceTimersByTimeAsync(2_000);
  expect(await settled).toBe(outcome);
});
