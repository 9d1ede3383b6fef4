import { asyncScheduler, Subject, tap } from "rxjs";
import { getSnapshot } from "../../src/protocol/live/calls";
import { createRuntime } from "../../src/runtime";
import { memoryStorage } from "../../src/transport/storage";

/** A member's browser tab: the portal's own runtime, and a record of what it has shown. */
export class Tab {
  isOffline = false;
  /** How late the replies to what it asks now will be. */
  lagMs = 0;
  /** One for each load, with the log's place at its start and the notices that it raised. */
  pages = [];
  /** Every wallet that it has shown, in order. */
  wallets = [];
  /** The open queries, each with its newest `state`. */
  views = [];
  wakes$ = new Subject();
  networkChanges$ = new Subject();

  constructor(world, network, member, name) {
    Object.assign(this, { member, name });
    const dice = world.dice(name);
    const http = network.httpFor(this);
    const noteStart = (call) => (reply) => {
      if (call === getSnapshot) this.pages.at(-1).after ??= reply.seq;
    };
    this.ports = {
      http: { call: (call, ...rest) => http.call(call, ...rest).pipe(tap(noteStart(call))) },
      socket: network.socketFor(this),
      page: this,
      scheduler: asyncScheduler,
      tabStorage: memoryStorage(),
      deviceStorage: memoryStorage(),
      random: dice.random,
      newKey: dice.uuid,
      report: (problem, detail) => world.problems.push(`${name}: ${problem}: ${detail}`),
    };
    this.load();
  }

  /** Loads the page, or loads it again. Only the tab's storage is kept. */
  load() {
    for (const view of this.views.splice(0)) view.close();
    this.running?.unsubscribe();
    const page = { after: undefined, notices: [] };
    this.pages.push(page);
    this.runtime = createRuntime(this.ports);
    this.runtime.signIn(this.member.token);
    this.running = this.runtime.start();

    const { notices, wallet } = this.runtime.stores;
    const known = new Set(notices.state.history);
    notices.value$.subscribe(({ history }) => {
      for (const notice of history.filter((one) => !known.has(one)).reverse()) {
        known.add(notice);
        page.notices.push(notice);
      }
    });
    wallet.value$.subscribe((shown) => shown.epoch && this.wallets.push({ ...shown, page }));
  }

  open(call, input) {
    const view = { call, input };
    const reading = this.runtime.query(call, input).subscribe((state) => (view.state = state));
    this.views.push(Object.assign(view, { close: () => reading.unsubscribe() }));
  }

  /** Gives the command's value, or its error. A reload ends it with neither. */
  attempt(command$) {
    return new Promise((resolve) => {
      const sending = command$.subscribe({
        next: (value) => resolve({ value }),
        error: (error) => resolve({ error }),
      });
      sending.add(() => resolve({}));
      this.running.add(sending);
    });
  }
}
