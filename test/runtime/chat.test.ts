import { expect, it } from "vitest";
import { getChat } from "../../src/protocol/community/chat-room-calls";
import { connected, wait, withVirtualTime } from "../support/client";

withVirtualTime();

const texts = ({ lines }) => lines.map(({ text }) => text);

async function watching() {
  const client = await connected();
  client.runtime.watchChat(true);
  await wait(200);
  return client;
}

it("fetches the room only while it is watched, and needs no fetch for a pushed line", async () => {
  const { server, runtime, chat, callsTo } = await connected();
  server.chat({ text: "Before" });
  await wait(61_000);
  expect(callsTo(getChat)).toHaveLength(0);

  runtime.watchChat(true);
  await wait(200);
  server.chat({ text: "After" });
  await wait(200);
  expect([texts(chat), callsTo(getChat).length]).toEqual([["Before", "After"], 1]);

  runtime.signOut();
  expect(chat.lines).toEqual([]);
});

it("fetches a gap, and lets no late frame bring a removed line back", async () => {
  const { server, chat } = await watching();
  const held = [];
  server.sockets.fault = (deliver) => held.push(deliver);
  server.chat({ text: "Spam" });
  server.chat({ text: "Kept" });
  server.chat({ text: "Spam", removed: true });

  for (const deliver of held.toReversed()) {
    deliver();
    await wait(200);
    expect(texts(chat)).toEqual([null, "Kept"]);
  }
});

it("keeps a line that is pushed while the history is on its way", async () => {
  const { server, runtime, chat } = await connected();
  server.reply({ path: getChat.path, delayMs: 1_000 });
  runtime.watchChat(true);
  await wait(100);
  server.chat({ text: "Meanwhile" });
  await wait(1_500);
  expect(texts(chat)).toEqual(["Meanwhile"]);
});

it("catches up on reconnecting, to the last 100 lines", async () => {
  const { server, chat } = await watching();
  server.link("down");
  for (let number = 1; number <= 150; number++) server.chat({ text: String(number) });
  server.link("up");
  await wait(900);
  server.chat({ text: "151" });
  await wait(200);
  expect([chat.lines.length, chat.lines[0].text, chat.head]).toEqual([100, "52", 151]);
});

it("says when the history fails, and tries again", async () => {
  const { server, runtime, chat } = await connected();
  server.reply({ path: getChat.path, status: 500 });
  runtime.watchChat(true);
  await wait(200);
  expect(chat.status).toBe("failed");
  runtime.refresh();
  await wait(200);
  expect(chat.status).toBe("ready");
});
