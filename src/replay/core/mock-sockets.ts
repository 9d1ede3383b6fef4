import { getChat } from "../../protocol/community/chat-room-calls";
import { topicCalls } from "../../protocol/live/topic-calls";
import { canResume, HEARTBEAT_MS, UNAUTHORIZED } from "../../protocol/live/socket";
import { AUDIENCES, type Subject } from "../../protocol/live/staleness";
import type { Topic } from "../../protocol/live/topics";
import type { Listen, MockPeer } from "./mock-engine";
import { mayCall, type MockAccount, type MockState } from "./mock-state";

const VISITOR_EPOCH = "epoch-1";

interface Reader {
  readonly account: MockAccount | undefined;
  epoch: string;
  seq: number;
}

/** Decides the fate of one frame: call `deliver` never, once or twice, now or later. */
export type FrameFault = (deliver: () => void, name: string, payload: unknown) => void;

/** The socket half of the mock server. It follows the real server's rules, cursor by cursor. */
export class MockSockets {
  reachable = true;
  fault: FrameFault = (deliver) => deliver();
  /** Every handshake so far, refused or not. */
  readonly handshakes: MockPeer["auth"][] = [];
  /** Messages with which to refuse the next handshakes. */
  readonly refusals: string[] = [];

  private readonly readers = new Map<MockPeer, Reader>();
  private readonly heartbeat = setInterval(() => this.flush(true), HEARTBEAT_MS);
  private readonly stopListening: () => void;

  constructor(
    origin: string,
    private readonly state: MockState,
    listen: Listen,
  ) {
    this.stopListening = listen(origin, {
      isReachable: () => this.reachable,
      onHandshake: (peer) => this.admit(peer),
      onClose: (peer) => this.readers.delete(peer),
    });
  }

  /** The connected clients. */
  get peers(): MockPeer[] {
    return [...this.readers.keys()];
  }

  /** Sends each reader what lies past its cursor. */
  flush(evenIfEmpty = false): void {
    for (const [peer, reader] of this.readers) this.catchUp(peer, reader, evenIfEmpty);
    this.relayChat();
  }

  publish(topic: Topic): void {
    for (const [peer, reader] of this.readers) this.sendTopic(peer, reader, topic);
  }

  /** The mock server has no office, so nobody hears what is meant for operators. */
  hint(given: readonly Subject[]): void {
    for (const [peer, { account }] of this.readers) {
      const subjects = given.filter((subject) =>
        AUDIENCES[subject] ? AUDIENCES[subject] === "everyone" : account,
      );
      if (subjects.length > 0) this.send(peer, "stale", { subjects });
    }
  }

  close(): void {
    clearInterval(this.heartbeat);
    for (const peer of this.peers) peer.drop();
    this.stopListening();
  }

  private admit(peer: MockPeer): void {
    if (!this.reachable) return peer.drop();
    this.handshakes.push(peer.auth);
    const { token, epoch, seq = 0 } = peer.auth;
    const account = this.state.accountFor(token);
    const refusal = this.refusals.shift() ?? (token && !account ? UNAUTHORIZED : undefined);
    if (refusal) return peer.refuse(refusal);

    const head = account?.log.head ?? { epoch: VISITOR_EPOCH, seq: 0 };
    const cursor = epoch === undefined ? head : { epoch, seq };
    // A cursor that cannot resume is treated like one from another epoch.
    const reader = { account, ...(canResume(cursor, head) ? cursor : { epoch: "", seq: 0 }) };
    peer.accept();
    this.readers.set(peer, reader);
    this.catchUp(peer, reader, true);
    for (const topic of Object.keys(topicCalls) as Topic[]) this.sendTopic(peer, reader, topic);
  }

  private catchUp(peer: MockPeer, reader: Reader, evenIfEmpty: boolean): void {
    if (!reader.account) {
      if (evenIfEmpty) this.send(peer, "events", { epoch: VISITOR_EPOCH, head: 0, events: [] });
      return;
    }
    if (!reader.account.signedIn) {
      peer.emit("revoked", { reason: "login_ended" });
      return peer.disconnect();
    }

    const { log } = reader.account;
    if (reader.epoch !== log.epoch || reader.seq < log.floor || reader.seq > log.head.seq) {
      Object.assign(reader, log.head);
      this.send(peer, "resync", { epoch: reader.epoch, head: reader.seq });
    }
    if (!evenIfEmpty && reader.seq === log.head.seq) return;
    do {
      const batch = log.read(reader.seq);
      reader.seq += batch.events.length;
      this.send(peer, "events", batch);
    } while (reader.seq < log.head.seq);
  }

  private relayChat(): void {
    const after = this.state.chat.takeUnsent();
    if (after === undefined) return;
    for (const [peer, { account }] of this.readers) {
      if (!account || !mayCall(getChat.access, account)) continue;
      const { epoch } = account.log;
      this.send(peer, "chat", this.state.chat.read(epoch, { epoch, after }));
    }
  }

  private sendTopic(peer: MockPeer, { account }: Reader, topic: Topic): void {
    if (!mayCall(topicCalls[topic].access, account)) return;
    this.send(peer, "latest", { topic, ...this.state.topics[topic] });
  }

  private send(peer: MockPeer, name: string, payload: unknown): void {
    const deliver = (): void => {
      if (this.readers.has(peer)) peer.emit(name, payload);
    };
    this.fault(deliver, name, payload);
  }
}
