import { expect } from "@playwright/test";
import { PASSWORD } from "../support/api";
import { enterLottery } from "../support/lottery";
import { button, expectBalance, link, test } from "./fixtures";

const region = (page, name) => page.getByRole("region", { name, exact: true });

test("a ticket settles when the countdown ends, though the browser's clock is a year out", async ({
  page,
  server,
}) => {
  const member = await server.member({ balance: 100_00 });
  const { next, buyEveryDigit, toDraw } = await enterLottery(server, member, "sundial-hourly");
  await page.clock.setSystemTime(Date.now() - 365 * 86_400_000);
  await page.goto(`/LOTTERY?gameCode=sundial-hourly&prizeMode=nonsense&token=${member.token}`);
  await expect(region(page, "Sundial Hourly").getByRole("timer")).toHaveText(/^59:\d\d$/);
  await expect(page.getByRole("contentinfo")).toHaveCount(0);
  await expect(page.getByRole("navigation", { name: "Side menu" })).toHaveCount(0);

  const buy = button(page, `Buy for draw ${next.numero}`);
  await button(page, "Last three").click();
  await buy.click();
  await expect(page.getByRole("alert")).toHaveText("Pick a digit in every row.");
  await button(page, "Last digit").click();
  await page.getByRole("radio", { name: "7" }).check();
  await page.getByLabel("Stake").fill("2");
  await expect(region(page, "Pick your number")).toContainText("Ends in 7₱19.00");
  await buy.dblclick();
  await expectBalance(page, "₱98.00");
  const tickets = region(page, "My tickets");
  await expect(tickets.getByRole("listitem")).toHaveText([/Awaiting the draw/]);

  await buyEveryDigit();
  await toDraw(8_000);
  // Another prize mode reads the menu again, and with it the clock that was moved.
  await button(page, "Both ways").click();
  await expect(button(page, /^Sales closed/)).toBeDisabled();
  await expect(button(page, `Buy for draw ${next.numero + 1}`)).toBeEnabled();
  await expect(tickets).not.toContainText("Awaiting the draw");
  const [{ numbers }] = (await member.get("/wps/v2/lottery/tickets")).content;
  await expectBalance(page, numbers[0].endsWith("7") ? "₱116.50" : "₱97.50");

  const results = region(page, "Results");
  await results.getByText(`Draw ${next.numero}`, { exact: true }).click();
  await expect(results).toContainText(next.seedHash);
  await expect(results).toContainText("Checked in your browser");
});

test("a visitor logs in on the way to a lottery, whose favourites are each username's own", async ({
  page,
  server,
}) => {
  const [first, second] = await Promise.all([server.member(), server.member()]);
  await page.goto("/vnLottery");
  await expect(page.getByRole("dialog", { name: "Log in" })).toBeVisible();
  await expect(page).toHaveURL(`${server.url}/vnLottery`);

  await page.goto("/lott");
  await page.getByRole("link", { name: /^Turtle Lake/ }).click();
  await page.getByLabel("Username").fill(first.username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/vnLottery\?gameCode=turtle-lake$/);

  const menu = page.getByRole("navigation", { name: "Lotteries" });
  await button(page, "Favourite: Turtle Lake").click();
  await menu.getByRole("link", { name: /^Saigon Express/ }).click();
  await button(menu, "Recent").click();
  await expect(menu.getByRole("link")).toHaveText([/^Saigon Express/, /^Turtle Lake/]);
  await page.reload();
  await button(menu, "Favourites").click();
  await expect(menu.getByRole("link")).toHaveText([/^Turtle Lake/]);

  await page.goto(`/vnLottery?gameCode=none&back=//elsewhere.example&token=${second.token}`);
  await button(menu, "Favourites").click();
  await expect(menu).toContainText("Press the heart");
  await expect(link(page, "Back to the lobby")).toHaveAttribute("href", "/lott");
});
