import type { Snapshot } from "../../protocol/live/socket";
import { isRecord } from "../core/schema-walk";
import { FORMAT_VERSION, type Header, type Instruction, type Line } from "../core/scenario-format";

/** The most that is kept. `lasting` counts the replies and topics that are in force from the start. */
export type Room = Readonly<Record<"ms" | "lines" | "characters" | "lasting", number>>;

interface Kept {
  readonly dateMs: number;
  readonly instruction: Instruction;
  readonly size: number;
}

/** What a line leaves in force until another of the same name, if it leaves anything. */
export function lastingName(instruction: Instruction): string | undefined {
  if ("link" in instruction) return "link";
  if ("latest" in instruction) return `latest ${instruction.latest.topic}`;
  if (!("reply" in instruction) || !instruction.reply.always) return undefined;
  return `reply ${instruction.reply.path} ${JSON.stringify(instruction.reply.query)}`;
}

/** The last minutes of a page's life. What rolls out of it is folded into the scenario's start. */
export class RollingBuffer {
  private lines: Kept[] = [];
  private size = 0;
  private start: Header = { scenario: FORMAT_VERSION, signedIn: false };
  private readonly lasting = new Map<string, Instruction>();

  constructor(
    private startMs: number,
    private readonly room: Room,
  ) {}

  get length(): number {
    return this.lines.length;
  }

  /** The date of the scenario's time 0. */
  get sinceMs(): number {
    return this.startMs;
  }

  amend(start: Partial<Header>): void {
    this.start = { ...this.start, ...start };
  }

  /** Puts something in force from the very start. */
  stand(instruction: Instruction): void {
    const name = lastingName(instruction);
    if (name === undefined) return;
    this.lasting.delete(name);
    this.lasting.set(name, instruction);
    const oldestReply = [...this.lasting.keys()].find((key) => key.startsWith("reply"));
    if (this.lasting.size > this.room.lasting && oldestReply) this.lasting.delete(oldestReply);
  }

  add(dateMs: number, instruction: Instruction): void {
    const size = JSON.stringify(instruction).length;
    const place = this.lines.findLastIndex((line) => line.dateMs <= dateMs) + 1;
    this.lines.splice(place, 0, { dateMs, instruction, size });
    this.size += size;
    this.roll(dateMs);
  }

  roll(nowMs: number): void {
    this.startMs = Math.max(this.startMs, nowMs - this.room.ms);
    for (let [oldest] = this.lines; oldest; [oldest] = this.lines) {
      const isFull = this.lines.length > this.room.lines || this.size > this.room.characters;
      if (!isFull && oldest.dateMs >= nowMs - this.room.ms) return;
      this.lines.shift();
      this.size -= oldest.size;
      this.startMs = Math.max(this.startMs, oldest.dateMs);
      this.fold(oldest.instruction);
    }
  }

  /** Replies come first, where they are in place for the client's first calls. */
  toLines(): [Header, ...Line[]] {
    const lasting = [...this.lasting.values()]
      .sort((one, other) => Number("reply" in other) - Number("reply" in one))
      .map((instruction) => ({ at: 0, ...instruction }));
    const timed = this.lines.map(({ dateMs, instruction }) => ({
      at: Math.max(0, dateMs - this.startMs),
      ...instruction,
    }));
    return [
      { ...this.start, startsAt: new Date(this.startMs).toISOString() },
      ...lasting,
      ...timed,
    ];
  }

  private fold(instruction: Instruction): void {
    this.stand(instruction);
    if ("event" in instruction) {
      for (const { data = {} } of [instruction.event].flat()) {
        const seq = (this.start.seq ?? 0) + 1;
        const carried = (["wallet", "badges"] as const).flatMap((key) =>
          isRecord(data[key]) ? [[key, { ...data[key], version: seq }]] : [],
        );
        this.amend({ seq, ...(Object.fromEntries(carried) as Partial<Snapshot>) });
      }
    }
    if ("server" in instruction) {
      const { server } = instruction;
      if (typeof server === "string" || server.type === "revoke")
        return this.amend({ signedIn: false });
      const { type: _type, ...start } = server;
      this.amend(start);
    }
    if ("action" in instruction) {
      const { action } = instruction;
      if (action === "login" || action === "logout") this.amend({ signedIn: action === "login" });
      if (typeof action === "object" && action.type === "navigate")
        this.amend({ route: action.to });
    }
  }
}
