// The whole portal on the mock server, in virtual time, as in the replay lab.
import { createRoot } from "react-dom/client";
import { fetchLaterParts } from "../../../../src/app/loading/later";
import { createI18n } from "../../../../src/i18n/create-i18n";
import { startClient } from "../../../../src/replay/core/mock-client";
import { MockServer } from "../../../../src/replay/core/mock-server";
import { installClock } from "../../../../src/replay/core/virtual-clock";
import { MOCK_GAMES } from "../../../../src/replay/views/demo-games";
import { PortalPage } from "../../../../src/replay/views/replay-page";
import { browserStorage } from "../../../../src/transport/storage";
import { playBusyHour } from "./busy-hour";

// Pages are laid out but not drawn, which in software would double the time.
document.documentElement.style.visibility = "hidden";

const realTimeout = setTimeout.bind(window);
const [i18n] = await Promise.all([createI18n("EN"), fetchLaterParts()]);
const { advance } = installClock(Date.parse("2026-01-01T00:00:00Z"));
const server = new MockServer({ member: { type: 1 }, wallet: { balance: 10_000_00 } });
server.state.games = MOCK_GAMES;
const { runtime, reports } = startClient(server, { tabStorage: browserStorage("sessionStorage") });
const page = new PortalPage();

await new Promise((mounted) => {
  createRoot(document.getElementById("root")).render(page.render(runtime, i18n, mounted));
});
server.event({ type: "contract.updated", data: { kind: "realtime", status: "accepted" } });

/** Code is fetched in real time, while the page's own waits need virtual time. */
async function open(route) {
  page.navigate(route);
  do {
    await advance(500);
    await new Promise((done) => realTimeout(done));
  } while (document.body.textContent.includes(i18n.t("common.loading")));
}

/** The mock server shares this heap, so it must keep nothing of the hours that have passed. */
function forgetThePast() {
  const { log } = server.account;
  log.restore(log.snapshot());
  log.history = [];
  for (const memory of ["activity", "accruals", "names"]) server.state.team[memory].clear();
  server.rest.requests.length = 0;
  server.sockets.handshakes.length = 0;
}

/** Plays one more hour. Gives what the page then shows, and what it should. */
export async function playHour() {
  await playBusyHour({ server, advance, open });
  const sockets = server.sockets.handshakes.length;
  const { wallet, badges } = server.account.log;
  forgetThePast();

  const part = (id) => document.querySelector(`[data-testid=${id}]`);
  return {
    shown: {
      balance: Number(part("balance").textContent.replace(/\D/g, "")),
      unread: Number(part("unread-badge").textContent),
      link: part("link-status").dataset.state,
      reports,
    },
    wanted: { balance: wallet.balance, unread: badges.messages, link: "live", reports: [] },
    sockets,
  };
}
