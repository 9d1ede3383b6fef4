import { expect, it, onTestFinished } from "vitest";
import { listen, range, withServer } from "../support/server";

const server = withServer();

const say = (member, text, key) => member.call("POST", "/wps/v2/chat/lines", { text }, key);
const read = (member, cursor = {}) =>
  member.get(`/wps/v2/chat/lines?${new URLSearchParams(cursor)}`);
const texts = ({ lines }) => lines.map(({ text }) => text);

it("sends a line and its removal to members' sockets, and to nobody else's", async () => {
  const [ana, ben, trial] = [
    await server.member(),
    await server.member(),
    await server.member({ type: 4 }),
  ];
  const sockets = [ben.token, trial.token, undefined].map((token) => listen(server, { token }));
  for (const socket of sockets) await socket.first("events");
  const { epoch, head } = await read(ben);

  const { id } = await server.must(say(ana, "<b>Hello</b>", "once"));
  await server.must(say(ana, "<b>Hello</b>", "once"));
  const batch = await sockets[0].first("chat");
  expect(batch).toMatchObject({
    epoch,
    after: head,
    head: head + 1,
    lines: [{ id, text: "<b>Hello</b>" }],
  });
  expect(batch.lines[0].author).toBe((await ana.get("/wps/v2/chat/standing")).author);
  expect(JSON.stringify(batch)).not.toMatch(new RegExp(`${ana.id}|${ana.username}`));

  await server.must(server.ops("DELETE", `/ops/chat/lines/${id}`));
  await expect.poll(() => sockets[0].all("chat").map(texts)).toEqual([["<b>Hello</b>"], [null]]);
  expect(texts(await read(ben, { epoch, after: head + 1 }))).toEqual([null]);
  expect(
    (await server.must(server.ops("GET", `/ops/chat/lines?username=${ana.username}`))).content,
  ).toMatchObject([{ id, memberId: ana.id, text: "<b>Hello</b>", removed: true }]);
  expect([sockets[1].all("chat"), sockets[2].all("chat")]).toEqual([[], []]);
  expect((await say(trial, "Hi")).errorCode).toBe("real_account_required");
});

it("shows the last 100 lines, whole for a cursor that it cannot continue, and prunes older ones", async () => {
  const ana = await server.member();
  for (const number of range(1, 102)) await server.must(say(ana, String(number)));
  const { epoch, head, ...room } = await read(ana);

  expect(texts(room)).toEqual(range(3, 102).map(String));
  expect(texts(await read(ana, { epoch, after: head - 2 }))).toEqual(["101", "102"]);
  for (const cursor of [
    { epoch: "old", after: head },
    { epoch, after: head + 1 },
  ])
    expect(await read(ana, cursor)).toEqual({ epoch, head, ...room });

  await server.query("update chat_lines set at = at - interval '31 days'");
  await server.advance(1);
  expect(await server.query("select count(*) from chat_lines")).toEqual([{ count: 100 }]);
});

it("keeps a line to plain text of 200 characters as a reader counts them", async () => {
  const ana = await server.member();
  const { epoch, head } = await read(ana);
  expect((await say(ana, "a".repeat(201))).errorCode).toBe("line_too_long");
  expect((await say(ana, "\u200b \u3164")).errorCode).toBe("line_empty");
  await server.must(say(ana, "ที่".repeat(200)));
  await server.must(say(ana, "one\n\n\u202etwo\u0007"));
  expect(texts(await read(ana, { epoch, after: head }))).toEqual(["ที่".repeat(200), "one two"]);
});

it("limits each member's rate", async () => {
  const [ana, ben] = [await server.member(), await server.member()];
  await server.settings({ rateLimit: true, chatLinesPerMinute: 2 });
  onTestFinished(() => server.settings({ rateLimit: false }));

  const replies = await Promise.all(range(1, 4).map((number) => say(ana, String(number))));
  expect(replies.map(({ errorCode = "sent" }) => errorCode).sort()).toEqual([
    "chat_too_fast",
    "chat_too_fast",
    "sent",
    "sent",
  ]);
  await server.must(say(ben, "Not me"));
  await server.query("update tallies set expires_at = now()");
  await server.must(say(ana, "A minute later"));
});

it("mutes a member for a time or until lifted, and tells them", async () => {
  const ana = await server.member();
  const path = `/ops/chat/mutes/${ana.id}`;
  const muted = async () => (await server.must(server.ops("GET", "/ops/chat/mutes"))).content;

  await server.must(server.ops("PUT", path, { minutes: 10, reason: "Spam" }));
  const { head } = await read(ana);
  expect(await say(ana, "Hi")).toMatchObject({
    errorCode: "chat_muted",
    value: { reason: "Spam" },
  });
  expect((await read(ana)).head).toBe(head);
  await server.advance(600_000);
  await server.must(say(ana, "Hi"));
  expect(await muted()).toEqual([]);

  await server.must(server.ops("PUT", path, { reason: "Again" }));
  expect(await muted()).toEqual([
    { memberId: ana.id, username: ana.username, until: null, reason: "Again" },
  ]);
  await server.must(server.ops("DELETE", path));
  await server.must(say(ana, "Sorry"));
  expect((await ana.snapshot()).badges.messages).toBe(3);
});

it("launches live chat at the one address, or at a chosen desk", async () => {
  const get = (name) => server.send("GET", `/wps/relay/CBS_${name}`);
  expect((await get("modelList?language=TH")).value.list).toEqual([
    { code: "general", name: "แชตสด" },
  ]);
  expect((await get("launchChat")).value.chatUrl).toBe(`${server.url}/support`);

  const desk = (code) => ({
    code,
    texts: { EN: { name: code } },
    url: `/support?desk=${code}&lang={language}`,
  });
  await server.settings({ liveChatDesks: [desk("cashier"), desk("games")] });
  expect((await get("modelList?language=TH")).value.list).toHaveLength(2);
  expect((await get("launchChat?code=games&language=TH")).value.chatUrl).toBe(
    `${server.url}/support?desk=games&lang=TH`,
  );
  expect((await get("launchChat?code=none")).errorCode).toBe("desk_not_found");
  const unsafe = { liveChatDesks: [{ ...desk("bad"), url: "javascript:void 0" }] };
  expect((await server.ops("PATCH", "/ops/settings", unsafe)).errorCode).toBe("invalid_request");
});

it("takes feedback within its word limits, and answers it once, as a message", async () => {
  const [ana, ben] = [await server.member(), await server.member()];
  const send = (content) => ana.call("PUT", "/wps/feedback", { questionType: "games", content });

  expect((await send("Two words !!!")).errorCode).toBe("too_few_words");
  expect((await send("word ".repeat(501))).errorCode).toBe("too_many_words");
  expect((await send("เกมสนุก".repeat(251))).errorCode).toBe("too_many_words");
  const thai = "เกมนี้โหลดช้ามาก";
  const { id } = await server.must(send(thai));
  expect(await server.must(send(thai))).toEqual({ id });
  const queue = await server.must(server.ops("GET", "/ops/feedback?status=pending"));
  expect(queue.content).toMatchObject([{ id, username: ana.username, content: thai }]);

  const answer = () =>
    server.ops("POST", `/ops/feedback/${id}/answer`, { answer: "It is mended." });
  await server.must(answer());
  expect((await answer()).errorCode).toBe("feedback_answered");
  expect((await ana.get("/wps/v2/messages")).content).toMatchObject([
    { title: "Our answer to your feedback: Games", content: "It is mended." },
  ]);
  expect((await ana.get("/wps/feedback")).content).toMatchObject([{ id, status: "answered" }]);
  expect((await ben.get("/wps/feedback")).content).toEqual([]);

  for (const number of range(1, 10)) await server.must(send(`Question number ${number}`));
  expect((await send("word ".repeat(500))).errorCode).toBe("too_much_feedback");
});

it("hides links by default and an operator's words, in a nickname too, and shows the operator what was typed", async () => {
  const member = await server.member();
  await server.query(`update members set nickname = 'luck.com' where id = '${member.id}'`);
  const shown = async (text) => {
    await server.must(member.call("POST", "/wps/v2/chat/lines", { text }));
    return (await member.get("/wps/v2/chat/lines")).lines.at(-1);
  };
  expect(await shown("rats, www.luck.com")).toMatchObject({ name: "***", text: "rats, ***" });
  const { content } = await server.must(
    server.ops("GET", `/ops/chat/lines?username=${member.username}`),
  );
  expect(content[0].text).toBe("rats, www.luck.com");

  await server.must(
    server.ops("PUT", "/ops/chat/filter", { chatBlockedWords: ["rats"], chatHidesContacts: false }),
  );
  expect((await shown("Rats, www.luck.com")).text).toBe("***, www.luck.com");
});
