import {
  type ChatBatch,
  type ChatLine,
  resumeFrom,
  ROOM_SIZE,
} from "../../protocol/community/chat";

/** The mock server's chat room. */
export class MockChat {
  private lines: ChatLine[] = [];
  private head = 0;
  private sent = 0;

  say(name: string, text: string): ChatLine {
    const seq = ++this.head;
    const at = new Date().toISOString();
    const line = {
      id: `line-${seq}`,
      position: seq,
      seq,
      author: name,
      name,
      icon: null,
      text,
      at,
    };
    this.lines = [...this.lines, line].slice(-ROOM_SIZE);
    return line;
  }

  /** Removes every line that says exactly this. */
  remove(text: string): void {
    const seq = ++this.head;
    this.lines = this.lines.map((line) =>
      line.text === text ? { ...line, seq, text: null } : line,
    );
  }

  read(epoch: string, cursor: { readonly epoch?: string; readonly after: number }): ChatBatch {
    const { head } = this;
    const after = resumeFrom(cursor, { epoch, head });
    return { epoch, after, head, lines: this.lines.filter(({ seq }) => seq > after) };
  }

  /** The cursor past which sockets have yet to be sent, if the room has changed since the last call. */
  takeUnsent(): number | undefined {
    const after = this.sent;
    this.sent = this.head;
    return after < this.head ? after : undefined;
  }
}
