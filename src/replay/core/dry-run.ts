import { eventSchema } from "../../protocol/events";
import { batchSchema } from "../../protocol/live/socket";
import type { MockLog } from "./mock-log";
import { MockState } from "./mock-state";
import { onLine } from "./scenario-error";
import type { Header, Step } from "./scenario-format";
import { completeTopic } from "./topic-sketch";

/** Whether a client that is level with the log takes this frame's event as the next. */
function runsAhead([name, payload]: readonly unknown[], { head }: MockLog): boolean {
  const batch = name === "events" ? batchSchema.safeParse(payload).data : undefined;
  if (batch?.epoch !== head.epoch) return false;
  return batch.events.some((event) => eventSchema.safeParse(event).data?.seq === head.seq + 1);
}

/**
 * Whether an event is sound can depend on those before it, so they are all tried on a spare log.
 * Returns the lines of the frames that tell of an event which the log never comes to hold.
 */
export function dryRun(header: Header, steps: readonly Step[]): number[] {
  const state = new MockState();
  const { log } = state.addAccount(header);
  const undone: number[] = [];
  let ahead: number[] = [];

  for (const { line, verb, value } of steps) {
    onLine(line, () => {
      if (verb === "latest") completeTopic(value.topic, value.data, state);
      if (verb === "frame" && runsAhead(value, log)) ahead.push(line);
      if (verb === "event") {
        for (const sketch of value) log.append(sketch);
        ahead = [];
      }
      if (verb === "server" && value.type === "restore") {
        log.restore(value);
        undone.push(...ahead.splice(0));
      }
    });
  }
  return [...undone, ...ahead];
}
