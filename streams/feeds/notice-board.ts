import { map, merge, type Observable, scan, startWith } from "rxjs";
import type { Notice } from "./notices";
import { isSalaryNotice } from "./salary";

const MAX_HISTORY = 50;
const MAX_TOASTS = 3;

export interface NoticeBoard {
  /** Newest first. */
  readonly history: readonly Notice[];
  /** The notices on screen, oldest first. */
  readonly toasts: readonly Notice[];
  /** How many have arrived since the member last looked at the history. */
  readonly unseen: number;
}

export const EMPTY_BOARD: NoticeBoard = { history: [], toasts: [], unseen: 0 };

export type NoticeAction =
  { readonly kind: "dismiss"; readonly id: string } | { readonly kind: "seen" | "clear" };

type Change = NoticeAction | { readonly kind: "raise"; readonly notices: readonly Notice[] };

/** A salary comes every five minutes, so in a full history its oldest notices make room first. */
function capped(history: readonly Notice[]): Notice[] {
  const spare = history.filter(isSalaryNotice).slice(MAX_HISTORY / 2);
  const dropped = spare.slice(Math.max(spare.length - (history.length - MAX_HISTORY), 0));
  return history.filter((notice) => !dropped.includes(notice)).slice(0, MAX_HISTORY);
}

/** A notice of a new epoch empties the board, since what it told of may have been undone. */
function raise(before: NoticeBoard, notices: readonly Notice[]): NoticeBoard {
  const board = before.history[0]?.epoch === notices[0]?.epoch ? before : EMPTY_BOARD;
  return {
    history: capped([...notices.toReversed(), ...board.history]),
    toasts: [...board.toasts, ...notices].slice(-MAX_TOASTS),
    unseen: Math.min(board.unseen + notices.length, MAX_HISTORY),
  };
}

function apply(board: NoticeBoard, change: Change): NoticeBoard {
  switch (change.kind) {
    case "raise":
      return raise(board, change.notices);
    case "dismiss":
      return { ...board, toasts: board.toasts.filter(({ id }) => id !== change.id) };
    case "seen":
      return { ...board, toasts: [], unseen: 0 };
    case "clear":
      return EMPTY_BOARD;
  }
}

export function noticeBoardFeed(
  raised$: Observable<readonly Notice[]>,
  actions$: Observable<NoticeAction>,
  start: NoticeBoard,
): Observable<NoticeBoard> {
  const raises$ = raised$.pipe(map((notices): Change => ({ kind: "raise", notices })));
  return merge(raises$, actions$).pipe(scan(apply, start), startWith(start));
}
