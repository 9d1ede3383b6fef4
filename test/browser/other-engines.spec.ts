import { expect } from "@playwright/test";
import { PASSWORD } from "../support/api";
import { pesos, test } from "./fixtures";
import { networkTo } from "./network";
import { driverOf, ENGINES } from "./other-engines";

const button = (name) => `(//button[normalize-space()="${name}"])[last()]`;
const field = (label) => `//input[@id=//label[.="${label}"]/@for]`;
const balance = (amount) => `//*[@data-testid="balance"][.="${pesos(amount)}"]`;
const link = (state) => `//*[@data-testid="link-status"][@data-state="${state}"]`;

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name}, as narrow as a phone: logs in, deposits, plays, and catches up`, async ({
    server,
  }) => {
    const member = await server.member({ balance: 100_00 });
    const network = await networkTo(server.url);
    const engine = await launch();
    const { open, click, type, see, run, ...driver } = driverOf(engine);
    try {
      await engine.begin();
      await driver.resize({ width: 390, height: 900 });
      await open(network.url);
      await click(button("Log in"));
      await type(field("Username"), member.username);
      await type(field("Password"), PASSWORD);
      await click(button("Log in"));
      await see(balance(100_00));
      await see(link("live"));
      expect(await run("return document.documentElement.scrollWidth <= innerWidth")).toBe(true);

      const [portal] = await driver.windows();
      await click(`//nav[@aria-label="Main menu"]/button[.="Deposit"]`);
      await type(field("Amount"), "500.50");
      await click(button("Continue to payment"));
      await expect.poll(driver.windows).toHaveLength(2);
      await driver.enterWindow((await driver.windows()).find((handle) => handle !== portal));
      await click(button("Pay now"));
      await see(`//*[.="Paid"]`);
      await driver.enterWindow(portal);
      await see(balance(600_50));
      await click(button("Done"));

      await open(`${network.url}/rng?game=1001`);
      await driver.enterFrame(0);
      await click(button("Play"));
      await expect.poll(async () => (await member.get("/wps/v2/records/bets")).totalRows).toBe(1);
      await see(`${button("Play")}[not(@aria-disabled)]`);
      await driver.enterFrame(null);
      await see(balance(await member.balance()));

      network.cut();
      await see(link("offline"));
      await server.pay(await member.order(200_00));
      network.mend();
      await see(link("live"));
      await see(balance(await member.balance()));
    } finally {
      await engine.stop();
      network.close();
    }
  });
}
