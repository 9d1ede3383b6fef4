import {
  catchError,
  defer,
  distinctUntilChanged,
  filter,
  map,
  merge,
  type Observable,
  of,
  startWith,
  Subject,
  tap,
} from "rxjs";
import { getChat } from "../../src/protocol/community/chat-room-calls";
import { type ChatBatch, type ChatLine, ROOM_SIZE } from "../../src/protocol/community/chat";
import { runInTurn } from "../operators/run-in-turn";
import type { HttpPort } from "../ports";

export interface Room {
  /** `failed` only until the first lines have come: after that, the link's status says so. */
  readonly status: "loading" | "failed" | "ready";
  readonly epoch: string;
  /** The room's own cursor: every change up to this one is in `lines`. */
  readonly head: number;
  /** Oldest first, and capped. */
  readonly lines: readonly ChatLine[];
}

export const NO_ROOM: Room = { status: "loading", epoch: "", head: 0, lines: [] };

export interface ChatSources {
  readonly pushed$: Observable<ChatBatch>;
  /** Something may have been missed: a poll is due, or the socket has come back. */
  readonly catchUps$: Observable<unknown>;
  readonly http: HttpPort;
}

const continues = (room: Room, { epoch, after }: ChatBatch): boolean =>
  epoch === room.epoch && after <= room.head;

/** A batch holds lines as they stood at its head, so one that is no newer adds nothing. */
function withBatch(room: Room, batch: ChatBatch): Room {
  const { epoch, head } = batch;
  if (epoch === room.epoch && head <= room.head) return room;
  const kept = epoch === room.epoch ? room.lines : [];
  const byPosition = new Map([...kept, ...batch.lines].map((line) => [line.position, line]));
  const lines = [...byPosition.values()].sort((a, b) => a.position - b.position);
  return { status: "ready", epoch, head, lines: lines.slice(-ROOM_SIZE) };
}

/** The room's history, then each change once, from the socket and from polls alike. A gap is fetched. */
export function chatFeed({ pushed$, catchUps$, http }: ChatSources): Observable<Room> {
  return defer(() => {
    let room = NO_ROOM;
    const gaps$ = new Subject<void>();

    const fetchMissed = (): Observable<Room> =>
      http.call(getChat, { epoch: room.epoch || undefined, after: room.head }).pipe(
        map((batch) => withBatch(room, batch)),
        catchError(() => of<Room>(room.status === "ready" ? room : { ...room, status: "failed" })),
      );

    const followed$ = pushed$.pipe(
      tap((batch) => {
        if (!continues(room, batch)) gaps$.next();
      }),
      filter((batch) => continues(room, batch)),
      map((batch) => withBatch(room, batch)),
    );

    return merge(
      followed$,
      merge(gaps$, catchUps$).pipe(startWith(null), runInTurn(fetchMissed)),
    ).pipe(
      tap((next) => (room = next)),
      distinctUntilChanged(),
    );
  });
}
