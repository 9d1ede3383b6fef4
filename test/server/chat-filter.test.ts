import { expect, it } from "vitest";
import { filtered } from "../../src/server/modules/community/chat/filter";

const filter = { chatBlockedWords: ["scam", "โกง", "c++", "\u200b"], chatHidesContacts: true };

it.each([
  ["a SCAM, a ｓｃａｍ, a s.c.a.m, a sc\u200bám", "a ***, a ***, a ***, a ***"],
  ["เว็บนี้โกงแน่ๆ c++", "เว็บนี้***แน่ๆ ***"],
  ["see https://x.example/a?b=1 or t.me/luck", "see *** or ***"],
  ["Lucky88.COM, lucky (dot) ph, ไปที่lucky.vipเลย", "***, ***, ไปที่***เลย"],
  ["mail me: ana@mail.example", "mail me: ***"],
  ["call 0917-123-4567 or +63 (917) 123 4567!", "call *** or ***!"],
  ["โทร ๐๘๑๒๓๔๕๖๗๘ ０９１７１２３４５６７", "โทร ***"],
])("hides what is blocked in %s", (typed, shown) => expect(filtered(typed, filter)).toBe(shown));

it.each(["scampi for dinner", "I won 1,000,000.50 on 2026-12-31", "nice.good luck 👨‍👩‍👧", "น้ำใจดี ñ"])(
  "leaves %s as it is",
  (typed) => expect(filtered(typed, filter)).toBe(typed),
);
