/** A badge may say any number, and a list has room for this many. */
const MAX_UNEXPLAINED = 1_000;

/** Things of which a badge counts the open ones, such as unread messages. */
export class BadgedList<Thing extends { readonly id: string }> {
  readonly all = new Map<string, Thing>();
  private readonly open = new Set<string>();
  private standIns = 0;

  constructor(
    private readonly kind: {
      readonly isOpen: (thing: Thing) => boolean;
      readonly closed: (thing: Thing) => Thing;
      /** For a badge that counts more than the events have told of. */
      readonly standIn: (number: number, at: string) => Thing;
    },
  ) {}

  put(thing: Thing): void {
    this.all.set(thing.id, thing);
    if (this.kind.isOpen(thing)) this.open.add(thing.id);
    else this.open.delete(thing.id);
  }

  close(id: string): void {
    const thing = this.all.get(id);
    if (thing) this.put(this.kind.closed(thing));
  }

  /** Closes the oldest, or adds stand-ins, until as many are open as the badge says. */
  levelWith(badge: number, at: string): void {
    for (const id of this.open) {
      if (this.open.size <= badge) break;
      this.close(id);
    }
    while (this.open.size < badge && this.standIns < MAX_UNEXPLAINED)
      this.put(this.kind.standIn(++this.standIns, at));
  }
}
