import { buildApp } from "../../src/server/app";
import { addressCall } from "../../src/protocol/call";
import { SECRETS, signature } from "../support/api";
import { testConfig } from "../support/seed-template";
import { wait } from "./world";

/** These touch neither money nor a screen that is compared, and would be most of a history's cost. */
const HOUSEKEEPING =
  /^(prune|forget|clear|delete|index|send|push|ask for identity|draw lotteries|announce|finish interrupted sandbox)/;

/** One process of the real server, reached without a socket. */
class Node {
  isDead = false;
  /** What to do for each of its sockets if it dies. */
  hangUps = new Set();
  /** While set, the node dies when this says so of a statement that has just run. */
  diesAfter = undefined;

  constructor(cluster, name) {
    Object.assign(this, { cluster, name });
  }

  async start(env) {
    const { world, database } = this.cluster;
    const config = testConfig({ MODE: "production", SANDBOX: "providers", ...env });
    const db = database.handleFor(this);
    const clock = { now: () => new Date(world.businessMs()) };
    const app = await buildApp(config, { db, channel: this.cluster.channelFor(this) }, { clock });
    app.http.log.warn = app.http.log.error = (detail, message) => {
      if (!this.isDead) world.problems.push(`${message}: ${detail.err?.stack}`);
    };
    await app.http.ready();
    const { entries } = app.context.jobs;
    for (const name of entries.keys()) if (HOUSEKEEPING.test(name)) entries.delete(name);
    app.context.jobs.start();
    this.app = app;
  }

  get isUp() {
    return this.app !== undefined && !this.isDead;
  }

  afterStatement(text) {
    if (!this.isDead && this.diesAfter?.(text)) this.cluster.crash(this);
  }

  /** A node that dies meanwhile still answers here, which tells whether it had committed. */
  async answer({ call, input, token, idempotencyKey }) {
    const { path, fields } = addressCall(call, input);
    const text = JSON.stringify(fields);
    const isRead = call.method === "GET";
    const bearer = call.access.includes("operator") ? SECRETS.OPERATOR_KEY : token;
    const { statusCode, payload } = await this.app.http.inject({
      method: call.method,
      url: isRead ? `${path}?${new URLSearchParams(JSON.parse(text))}` : path,
      payload: isRead ? undefined : text,
      headers: {
        ...(!isRead && { "content-type": "application/json" }),
        ...(bearer && { authorization: `Bearer ${bearer}` }),
        ...(idempotencyKey && { "idempotency-key": idempotencyKey }),
        ...(call.access.includes("provider") && signature(text)),
      },
    });
    return { status: statusCode, data: JSON.parse(payload) };
  }
}

/** The server's nodes, each of which starts again some time after it has died. */
export class Cluster {
  nodes = [];
  restarts = [];

  /** `carry` takes a wake-up from one node to another, or does not. */
  constructor(world, database, carry) {
    Object.assign(this, { world, database, carry, dice: world.dice("nodes") });
  }

  async start(index, env) {
    await (this.nodes[index] = new Node(this, `node ${index}`)).start(env);
  }

  channelFor(node) {
    return {
      listen: (hear) => (node.hear = hear),
      send: async (payload) => {
        for (const other of this.nodes)
          if (other !== node && !node.isDead) this.carry(() => other.isUp && other.hear(payload));
      },
    };
  }

  /** As `kill -9` does: its transaction is rolled back, and nothing more leaves it. */
  crash(node) {
    this.world.note("crash", node.name);
    node.isDead = true;
    for (const hangUp of node.hangUps) hangUp();
    const restart = async () => {
      await wait(this.dice.between(100, 4_000));
      void node.app.http.close();
      await this.start(this.nodes.indexOf(node));
      this.world.note("restart", node.name);
    };
    this.restarts.push(restart());
  }

  /** Asks with no network in between, and gives the value. */
  async ask(call, input = {}, token = undefined) {
    const idempotencyKey = this.dice.uuid();
    const { data } = await this.nodes[0].answer({ call, input, token, idempotencyKey });
    if (!data.success) throw new Error(`${call.path}: ${data.errorCode}: ${data.message}`);
    return data.value;
  }

  stop() {
    for (const node of this.nodes) node.isDead = true;
  }
}
