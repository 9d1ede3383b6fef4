import { expect, it } from "vitest";
import { withServer } from "../support/server";

const server = withServer();
const unreadOf = async (member) => (await member.get("/wps/relay/CSP_unreadCount")).count;

it("lists messages newest first, in pages, as they were written", async () => {
  const member = await server.member();
  const text = "น้ำ '); drop table members; -- <b> 🎲";
  for (const title of ["first", "second", text]) await member.message(title);

  const { content, totalPages } = await member.get("/wps/v2/messages?pageSize=2");
  expect([content.map(({ title }) => title), totalPages]).toEqual([[text, "second"], 2]);
});

it("counts down as messages are read, by their owner alone", async () => {
  const [member, other] = await Promise.all([server.member(), server.member()]);
  const [{ id }] = await Promise.all(["a", "b", "c"].map((title) => member.message(title)));
  const read = ({ call }, body) => call("POST", "/wps/v2/messages/read", body);

  await read(other, { ids: [id] });
  await read(member, { ids: [] });
  expect(await unreadOf(member)).toBe(3);
  await read(member, { ids: [id, "not an id"] });
  await read(member, { ids: [id] });
  await read(member, {});

  expect((await member.events()).map(({ data }) => data.badges.messages)).toEqual([1, 2, 3, 2, 0]);
});

it("deletes the chosen messages or all that were read, and only the caller's", async () => {
  const [member, other] = await Promise.all([server.member(), server.member()]);
  const ids = [];
  for (const title of ["read", "chosen", "kept"]) ids.push((await member.message(title)).id);
  const titles = async () =>
    (await member.get("/wps/v2/messages")).content.map(({ title }) => title);

  await member.call("POST", "/wps/v2/messages/read", { ids: [ids[0]] });
  await other.call("DELETE", "/wps/v2/messages", { ids });
  await member.call("DELETE", "/wps/v2/messages", { ids: [ids[1]] });
  await member.call("DELETE", "/wps/v2/messages", {});

  expect(await titles()).toEqual(["kept"]);
  expect((await member.events(4)).map(({ data }) => data.badges.messages)).toEqual([1, 1]);
});
