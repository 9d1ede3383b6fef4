import { map, Observable, throwError, timeout } from "rxjs";
import { callName } from "../../src/protocol/call";
import { unanswered } from "../../src/protocol/errors";
import { UNAUTHORIZED } from "../../src/protocol/live/socket";
import { readReply, TIMEOUT_MS } from "../../src/transport/http";

/** Everything arrives on a multiple of this, so that things often meet in the server. */
const TICK_MS = 50;

/** Carries calls, replies and frames. Until it is calm it drops, repeats and delays them. */
export class Network {
  isCalm = false;
  /** When the last thing that it has held back will have arrived. */
  clearAtMs = 0;
  /** The write that is under way for each member, and how many copies of it. */
  writing = new Map();

  constructor(world, model) {
    const dice = world.dice("network");
    const rate = () => dice.pick([0, 0.03, 0.1, 0.25]);
    this.rates = { drop: rate(), repeat: rate(), delay: rate() };
    Object.assign(this, { world, model, dice });
  }

  suffers(fault, what) {
    const does = !this.isCalm && this.dice.chance(this.rates[fault]);
    if (does) this.world.note(`${fault} ${what}`);
    return does;
  }

  after(delayMs, deliver) {
    const atMs = (Math.floor((Date.now() + delayMs) / TICK_MS) + 1) * TICK_MS;
    if (!this.isCalm) this.clearAtMs = Math.max(this.clearAtMs, atMs);
    setTimeout(deliver, atMs - Date.now());
  }

  /** Says whether it will arrive. */
  carry(what, deliver) {
    if (this.suffers("drop", what)) return false;
    for (let copies = this.suffers("repeat", what) ? 2 : 1; copies > 0; copies--) {
      const longestMs = this.suffers("delay", what) ? this.dice.pick([300, 2_000, 12_000]) : 0;
      this.after(this.dice.between(0, longestMs), deliver);
    }
    return true;
  }

  /**
   * Hands a request to a node, and lets the model see it with its answer. Different writes about one
   * member take turns, so that the model knows their order. All else runs side by side.
   */
  async arrive(request, respond) {
    const { world, model, writing } = this;
    const members = model.membersIn(request);
    if (members.some((one) => (writing.get(one)?.request ?? request) !== request))
      return this.after(0, () => this.arrive(request, respond));
    const node = this.dice.pick(this.cluster.nodes);
    if (!node.isUp) return respond(undefined);

    const turn = writing.get(members[0]) ?? { request, copies: 0, answers: [] };
    turn.copies++;
    for (const one of members) writing.set(one, turn);
    const atMs = world.businessMs();
    turn.answers.push({ reply: await node.answer(request), node, atMs, respond });
    if (turn.answers.length < turn.copies) return;

    for (const one of members) writing.delete(one);
    // A copy that found the work done may be answered before the one that did it.
    for (const answer of turn.answers.sort((a, b) => a.reply.status - b.reply.status))
      this.leave(request, answer);
  }

  leave(request, { reply, node, atMs, respond }) {
    const { world, model } = this;
    const { call, input, sender } = request;
    const answer = reply.data.errorCode ?? "ok";
    const asked = `${sender.name} ${JSON.stringify(input)}`;
    world.note(`${callName(call)} ${answer}`, `${asked} ${JSON.stringify(reply.data.value)}`);
    if (reply.status < 500) {
      const problem = model.follow(request, reply.data, atMs);
      if (problem) world.problems.push(`${callName(call)} by ${asked}: ${problem}`);
    } else if (node.isDead) world.note(call.method === "GET" ? "read cut off" : "write cut off");
    else world.problems.push(`${callName(call)} by ${asked} failed: ${answer}`);
    respond(node.isDead ? undefined : reply);
  }

  /** The HTTP port of a page, a provider or an operator. `sender` may be offline, or lag. */
  httpFor(sender) {
    const send = (request) =>
      new Observable((subscriber) => {
        const fail = () => subscriber.error(unanswered("network", callName(request.call)));
        // A loss is noticed at once, or only by the silence.
        const carry = (what, deliver) => {
          if (sender.isOffline || (!this.carry(what, deliver) && this.dice.chance(0.7)))
            this.after(0, fail);
        };
        const receive = (reply) => {
          if (!reply) return fail();
          subscriber.next(reply);
          subscriber.complete();
        };
        const { lagMs } = sender;
        const respond = (reply) =>
          carry("reply", () => (lagMs ? this.after(lagMs, () => receive(reply)) : receive(reply)));
        carry("request", () => this.arrive(request, respond));
      });

    return {
      call: (call, input, options) =>
        send({ call, input, sender, ...options }).pipe(
          timeout({
            first: TIMEOUT_MS,
            with: () => throwError(() => unanswered("timeout", callName(call))),
          }),
          map((reply) => readReply(call, reply)),
        ),
    };
  }

  socketFor(sender) {
    const open = ({ token, epoch, seq }) =>
      new Observable((subscriber) => {
        const node = this.dice.pick(this.cluster.nodes);
        const close = () => this.after(0, () => subscriber.complete());
        const send = (name, message) => {
          const text = JSON.stringify(message);
          if (node.isDead || sender.isOffline) return;
          this.world.note(`frame ${name}`, `${sender.name} ${text}`);
          this.carry("frame", () =>
            subscriber.next({ kind: "message", name, payload: JSON.parse(text) }),
          );
        };

        this.after(0, async () => {
          if (!node.isUp || sender.isOffline) return close();
          const { hub, context } = node.app;
          const caller = await hub.accessControl.findCaller(context, token).catch(() => undefined);
          if (node.isDead) return close();
          if (!caller) return subscriber.next({ kind: "refused", reason: UNAUTHORIZED });
          node.hangUps.add(close);
          subscriber.add(hub.admit({ congested: false, send, close }, caller, { epoch, seq }));
        });
      });
    return { open };
  }
}
