import { sql } from "kysely";
import { expect } from "vitest";
import { raisesNotice } from "../../src/protocol/events";
import { getContracts, getEvents, getSnapshot } from "../../src/protocol/live/calls";
import { getTeam } from "../../src/protocol/live/topic-calls";
import { getAudit } from "../../src/protocol/office/ops-calls";
import { sum } from "./model";
import { VIEWS } from "./views";
import { wait } from "./world";

/** Long enough for a dead socket to be noticed, and then for a routine poll. */
const CALM_SECONDS = 100;

/** Without what only says when it was read. */
const timeless = ({ asOf: _asOf, version: _version, ...answer } = {}) => answer;

function screenOf({ runtime: { stores }, views, member }) {
  return {
    link: stores.link.state.status,
    member: stores.login.state.member?.id,
    wallet: { ...stores.wallet.state },
    badges: { ...stores.badges.state },
    contracts: stores.contracts.state.held.map(({ id }) => id).sort(),
    team: member.terms.realtime && timeless(stores.team.state),
    views: views.map(({ call, state }) => [call.path, state.error, timeless(state.data)]),
  };
}

/** What a page that was opened now would show. */
async function truthFor({ cluster }, { views, member }) {
  const read = async (call, input) =>
    call.response.parse(await cluster.ask(call, input, member.token));
  const { wallet, badges } = await read(getSnapshot);
  const answers = [];
  for (const { call, input } of views)
    answers.push([call.path, undefined, timeless(await read(call, input))]);
  const { realtime: isAgent } = member.terms;
  return {
    link: "live",
    member: member.id,
    wallet,
    badges,
    contracts: isAgent ? (await read(getContracts)).contracts.map(({ id }) => id).sort() : [],
    team: isAgent && timeless(await read(getTeam)),
    views: answers,
  };
}

async function logOf({ cluster }, { token, lastSeq }) {
  const { epoch } = cluster.nodes[0].app.context.installation;
  return (await cluster.ask(getEvents, { epoch, after: lastSeq }, token)).events;
}

/** The ledger's own entries, added up here, and the notices in the member's log. */
async function checkBooks({ database, model }, member, log) {
  const account = model.of(member);
  const { rows } =
    await sql`select account, amount from entries where member_id = ${member.id}`.execute(
      database.handleFor(),
    );
  const total = (name) =>
    sum(rows.filter((row) => name.test(row.account)).map((row) => row.amount));
  expect(
    { balance: total(/^(cash|bonus)/), bonus: total(/^bonus/), held: total(/^held/) },
    `${member.name}'s ledger against the model`,
  ).toEqual(account.wallet);

  const told = log
    .filter(raisesNotice)
    .map(({ type, data }) => `${type} ${data.outcome ?? (data.step ?? data).amount}`);
  const ended = account.purse.bonuses.flatMap(({ end }) => (end ? `bonus.ended ${end}` : []));
  expect(told.sort(), `${member.name}'s logged notices against the model`).toEqual(
    [...account.told, ...ended].sort(),
  );
}

/** Each page has told of every event since it loaded: once, in order, alone or in a summary. */
function checkNotices({ world }, { name, pages }, log) {
  for (const page of pages) {
    const due = log.filter((event) => event.seq > page.after && raisesNotice(event));
    const shown = page.notices.flatMap(({ event, count }) => event ?? Array(count).fill("summary"));
    if (shown.includes("summary")) world.note("summary");
    // A page that was reloaded had only got so far.
    const reached = page === pages.at(-1) ? due : due.slice(0, shown.length);
    expect(shown, `${name}'s notices against the log`).toMatchObject(
      reached.map((event, index) => (shown[index] === "summary" ? "summary" : event)),
    );
  }
}

/** At no moment did a page show a wallet that the member never had, or go back to an older one. */
function checkWallets({ name, wallets, member }, log) {
  const had = [member.wallet, ...log.flatMap(({ data }) => data.wallet ?? [])];
  for (const [index, { page, ...shown }] of wallets.entries()) {
    expect(had, `${name}'s wallet against the log`).toContainEqual(shown);
    const before = wallets[index - 1];
    if (before?.page === page)
      expect(shown.version, `${name}'s wallet went back`).toBeGreaterThanOrEqual(before.version);
  }
}

function checkScreen({ model }, tab, log) {
  const { name, member, views, runtime, pages } = tab;
  const account = model.of(member);
  const { wallet, badges, salary } = runtime.stores;
  const paid = log.filter(({ seq, type }) => seq > pages.at(-1).after && type === "salary.settled");
  expect(
    [wallet.state, badges.state.rewards, salary.state.total],
    `${name}'s stores against the model`,
  ).toMatchObject([
    account.wallet,
    account.waitingRewards,
    sum(paid.map(({ data }) => data.amount)),
  ]);
  for (const { call, state } of views)
    expect(state.data, `${name}'s ${call.path} against the model`).toMatchObject(
      VIEWS.find((view) => view.call === call).modelled(account),
    );
}

/** Later problems mostly follow from the first. */
function checkWay({ problems: [first] }) {
  if (first) throw first instanceof Error ? first : new Error(first);
}

/** Once the faults have stopped and the server has done its work. */
export async function checkEnd(story) {
  const { world, cluster, model, members, tabs } = story;
  checkWay(world);
  model.paySalaries(world.businessMs());
  const logs = new Map();
  for (const member of members) {
    logs.set(member, await logOf(story, member));
    await checkBooks(story, member, logs.get(member));
  }
  expect(await cluster.ask(getAudit)).toEqual({ balanced: true, problems: [] });
  for (const { type } of [...logs.values()].flat()) world.note(type);

  const truths = [];
  for (const tab of tabs) truths.push(await truthFor(story, tab));
  const isCurrent = () => JSON.stringify(tabs.map(screenOf)) === JSON.stringify(truths);
  for (let seconds = 0; seconds < CALM_SECONDS && !isCurrent(); seconds++) await wait(1_000);

  for (const [index, tab] of tabs.entries()) {
    expect(screenOf(tab), `${tab.name}'s screen against the server`).toEqual(truths[index]);
    checkScreen(story, tab, logs.get(tab.member));
    checkNotices(story, tab, logs.get(tab.member));
    checkWallets(tab, logs.get(tab.member));
  }
  checkWay(world);
}
