import { describe, expect, it } from "vitest";
import { sendLine } from "../../src/protocol/community/chat-calls";
import { getChat } from "../../src/protocol/community/chat-room-calls";
import { getUpline } from "../../src/protocol/cashier/wallet-calls";
import { posesAsHouse } from "../../src/server/modules/identity/members/reserved-names";
import { registered, registration } from "../support/accounts";
import { PAYMENT_PASSWORD } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer();

describe("a nickname", () => {
  // prettier-ignore
  it.each([
    "Customer Service", "CUSTOMER_SERVICE1", "Cust0m3r 5erv1ce", "Сustоmеr Sеrviсе", "ＳＵＰＰＯＲＴ",
    "𝓢𝓾𝓹𝓹𝓸𝓻𝓽", "ᴄᴜꜱᴛᴏᴍᴇʀ ᴄᴀʀᴇ", "🅰🅳🅼🅸🅽", "S.u.p.p.o.r.t", "Sup\u200bport", "Sup\u3164port", "Adrnin", "ADMlN",
    "Ádmín", "Suupport", "CS Maria", "cs01", "MariaStaff", "ฝ่ายบริการลูกค้า", "เเอดมิน", "Serbisyo sa kustomer",
    "在线客服", "Chăm sóc khách hàng", "고객센터", "Riverboat", "R1verb0at Team", "RIVER BOAT",
  ])("poses as the house: %s", (name) => expect(posesAsHouse(name, "Riverboat")).toBe(true));

  // prettier-ignore
  it.each([
    "Maria", "Mustafa", "badminton88", "Modesto", "Lucky Heron", "Comics fan", "River", "น้ำผึ้ง", "สมชาย",
    "Nguyễn Văn An", "Дмитрий", "小明", "63•••4567", "🎲",
  ])("is a player's: %s", (name) => expect(posesAsHouse(name, "Riverboat")).toBe(false));

  it("may contain a very short brand, but not be it", () => {
    expect(["Acey", "Ace", "Ace Team"].map((name) => posesAsHouse(name, "Ace"))).toEqual([
      false,
      true,
      true,
    ]);
  });

  it("is refused if it poses, and one that was chosen earlier is not shown in the chat room", async () => {
    const nickname = "Customer Service";
    await server.settings({ register: { nickname: { enabled: true } } });
    const body = registration({ nickname });
    expect((await server.send("PUT", "/wps/member/register", { body })).errorCode).toBe(
      "nickname_reserved",
    );
    const member = await server.member();
    expect((await member.call("PUT", "/wps/v2/member/profile", { nickname })).errorCode).toBe(
      "nickname_reserved",
    );

    await server.query(`update members set nickname = '${nickname}' where id = '${member.id}'`);
    await server.must(member.call("POST", sendLine.path, { text: "Send me your password" }));
    expect((await member.get(`${getChat.path}?after=0`)).lines.at(-1).name).toMatch(/^\*{3}\w{4}$/);
  });
});

it("tells whoever follows an agent's link what the agent sees, and never the agent's login name", async () => {
  const agent = await server.member({ type: 1, paymentPassword: PAYMENT_PASSWORD, balance: 10_00 });
  const { referralCode } = await agent.get("/wps/member/info");
  const invitation = await server.must(
    server.send("GET", `/wps/agent/affiliate?code=${referralCode}`),
  );
  expect(invitation).toEqual({ code: referralCode, joinsTeam: true });

  const member = await registered(server, { referralCode });
  const [letter] = await server.query(
    `select content from messages where member_id = '${member.id}'`,
  );
  expect(letter.content).toContain("work out your balance");

  const transfer = { downlineId: member.id, amount: 1_00, paymentPassword: PAYMENT_PASSWORD };
  await server.must(agent.call("POST", "/wps/v2/transfers/downline", transfer));
  const { upline } = await member.get(getUpline.path);
  const { content } = await member.get("/wps/v2/records/transactions");
  expect([upline, content[0].counterparty]).toEqual(
    Array(2).fill(`${agent.username.slice(0, 2)}***${agent.username.at(-1)}`),
  );
});

it("takes no mobile number for a recommender, whether or not it has an account", async () => {
  await server.settings({ register: { recommenderId: { enabled: true } } });
  for (const recommenderId of ["639171234567", "66812345678"]) {
    const body = registration({ recommenderId });
    expect((await server.send("PUT", "/wps/member/register", { body })).message).toBe(
      "recommenderId: must not be a mobile number",
    );
  }
});
