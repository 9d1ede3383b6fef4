import { EVERY_MS } from "../../src/server/jobs/jobs";
import { PERIOD_MS } from "../support/agents";
import { checkEnd } from "./checks";
import { HOUR_END_MS } from "./fixture";
import { Model } from "./model";
import { Network } from "./network";
import { Cluster } from "./nodes";
import { browse, STEPS } from "./steps";
import { Tab } from "./tab";
import { inWorld, wait } from "./world";

/** The checks need the salary period to last until every page has caught up. */
const QUIET_MS = 150_000;

async function setUp(world, { database, members }) {
  const dice = world.dice("story");
  const model = new Model(members);
  const network = new Network(world, model);
  const cluster = new Cluster(world, database, (deliver) => network.carry("wake-up", deliver));
  network.cluster = cluster;
  await cluster.start(0);
  if (dice.chance(0.2)) await cluster.start(1);

  const [top, sub, player, other] = members;
  const present = [player, dice.pick([top, sub]), ...dice.pick([[], [], [player], [other]])];
  const tabs = present.map((one, index) => new Tab(world, network, one, `${one.name}#${index}`));
  const outside = network.httpFor({ name: "outside" });
  const story = { world, dice, database, members, model, network, cluster, tabs, outside };
  for (const tab of [...tabs, ...tabs]) browse(story, tab);
  return { ...story, amounts: new Set(), rounds: 0 };
}

/** Steps begin one after another, and go on side by side. */
async function playSteps(story) {
  const { world, dice, tabs } = story;
  const begun = [];
  for (let left = dice.between(8, 20); left > 0; left--) {
    const [step, tab] = [dice.pick(STEPS), dice.pick(tabs)];
    world.note(step.name, tab.name);
    begun.push(Promise.resolve(step(story, tab)).catch((error) => world.problems.push(error)));
    await wait(dice.pick([0, 0, 100, 500, 1_500]));
  }
  await wait(2_000);
  return { ended: Promise.all(begun) };
}

async function calmDown({ world, dice, network, cluster }, ended) {
  network.isCalm = true;
  for (const node of cluster.nodes) node.diesAfter = undefined;
  await Promise.all([ended, ...cluster.restarts]);
  await wait(network.clearAtMs - Date.now() + 500);
  const leftMs = PERIOD_MS - (world.businessMs() % PERIOD_MS);
  if (leftMs < QUIET_MS || dice.chance(0.7)) world.skippedMs += leftMs;
  await wait(EVERY_MS + 1_000);
}

/** Plays the history that `seed` stands for, and checks its end. Gives all that happened, and any failure. */
export async function playHistory(portal, seed) {
  await portal.database.restore(seed);
  const startMs = HOUR_END_MS - (1 + (seed % 2)) * PERIOD_MS + 60_000;
  let [world, story, failure] = [];
  await inWorld({ seed, startMs, database: portal.database }, async (made) => {
    story = await setUp((world = made), portal);
    try {
      const { ended } = await playSteps(story);
      await calmDown(story, ended);
      await checkEnd(story);
    } finally {
      story.cluster.stop();
    }
  }).catch((error) => (failure = error));
  return { log: world.log, seen: world.seen, failure };
}
