import { getSnapshot } from "../../protocol/live/calls";
import { scenarioFrom } from "../core/read-scenario";
import { ScenarioError } from "../core/scenario-error";
import { MAX_AT_MS, MAX_FILE_MB, MAX_STEPS, MB, type Scenario } from "../core/scenario-format";
import { isRecord } from "../core/schema-walk";
import { type Wording, words } from "../core/wording";
import type { Room } from "../recorder/rolling-buffer";
import { Transcript } from "../recorder/transcript";
import { batchOf, closingExpect, missingSnapshot } from "./member-state";
import { type Capture, readHar } from "./read-har";
import { callOf, lacksBody, restTraffic } from "./rest-traffic";
import { isSocket, socketTraffic } from "./socket-traffic";
import type { Happening } from "./traffic";

/** A little less than a scenario may hold. A character can take three bytes. */
const ROOM: Room = {
  ms: MAX_AT_MS - 60_000,
  lines: MAX_STEPS * 0.9,
  characters: MAX_FILE_MB * MB * 0.6,
  lasting: 5_000,
};

function whyNoFrames({ exchanges, unreadable: total }: Capture): ScenarioError {
  if (total > exchanges.length)
    return new ScenarioError(words("captureUnreadable", { total }, words("howToCapture")));
  const sockets = exchanges.filter(isSocket);
  const key = sockets.some(({ isAttached }) => isAttached) ? "captureAttached" : "noFrames";
  return new ScenarioError(words(key, {}, words("howToCapture")));
}

function isAgents(happening: Happening): boolean {
  if (happening.kind !== "heard" || happening.signal.kind !== "message") return false;
  return isRecord(happening.signal.payload) && happening.signal.payload.topic === "team";
}

/** Tells the happenings to the recorder's own transcript, which leaves out all that is private. */
function transcribe(happenings: readonly Happening[], startMs: number): Transcript {
  const clock = { dateMs: startMs, now: () => clock.dateMs };
  const transcript = new Transcript(
    clock,
    happenings.find((one) => one.kind === "visited")?.route ?? "/",
    ROOM,
  );
  if (happenings.some(isAgents)) transcript.buffer.amend({ member: { type: 1 } });
  // Chrome's export has no Authorization header, so logins are told apart by what ended them.
  const token = "the login";

  for (const happening of happenings) {
    clock.dateMs = happening.dateMs;
    if (happening.kind === "visited") transcript.visited(happening.route);
    else if (happening.kind === "heard") transcript.heard(happening.signal);
    else if (happening.kind === "closed") transcript.socketClosed();
    else if (happening.kind !== "resumed") {
      const asked = { ...happening.request, token };
      if (happening.kind === "asking") transcript.asking(asked);
      else if (happening.kind === "failed") transcript.failed(asked, happening.error);
      else transcript.answered(asked, happening.value);
    }
  }
  return transcript;
}

/** Makes a scenario of a browser's capture. Throws a `ScenarioError`. */
export function importHar(bytes: Uint8Array): Scenario {
  const { exchanges, unreadable } = readHar(bytes);
  const pushed = socketTraffic(exchanges);
  if (!pushed.some(batchOf)) throw whyNoFrames({ exchanges, unreadable });
  if (pushed.some(({ dateMs }) => dateMs < 0))
    throw new ScenarioError(words("captureUntimed", {}, words("howToCapture")));

  const happenings = [...restTraffic(exchanges), ...pushed].sort((a, b) => a.dateMs - b.dateMs);
  const dateMs = happenings[0]?.dateMs ?? 0;
  const value = missingSnapshot(happenings);
  const request = { call: getSnapshot, input: {}, dateMs };
  if (value) happenings.unshift({ dateMs, kind: "answered", request, value });

  const transcript = transcribe(happenings, dateMs);
  const scenario = scenarioFrom(transcript.toLines(closingExpect(happenings, transcript.cursor)));

  const bodiless = exchanges.filter(
    (one) => callOf(one)?.method === "GET" && lacksBody(one),
  ).length;
  const doubts: (Wording | false | undefined)[] = [
    value && words("captureLate"),
    transcript.buffer.sinceMs > dateMs && words("captureLong"),
    unreadable > 0 && words("captureUnreadable", { total: unreadable }),
    bodiless > 0 && words("captureBodiless", { total: bodiless }),
  ];
  const warnings = doubts.flatMap((reason) => (reason ? { reason } : []));
  return { ...scenario, warnings: [...warnings, ...scenario.warnings] };
}
