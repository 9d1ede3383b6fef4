/** Launches a lottery for a member, and moves the clock to the start of a draw's sales. */
export async function enterLottery(server, member, lottoGameCode) {
  const { gameToken } = await server.must(
    member.call("POST", "/wps/game/launchGame", { launchMode: "LOTT", lottoGameCode }),
  );
  const look = async () => {
    const { list, now } = await member.get("/wps/relay/GLS2_roomList");
    const room = list.find(({ gameCode }) => gameCode === lottoGameCode);
    return { ...room, leftMs: Date.parse(room.next.drawsAt) - Date.parse(now) };
  };
  const toDraw = async (beforeMs = 0) => server.advance((await look()).leftMs - beforeMs + 1);
  await toDraw();

  const { next } = await look();
  const bet = { gameToken, numero: next.numero, play: "last1", prizeMode: "ELOTT", stake: 1_00 };
  const buy = (fields, key) =>
    member.call("POST", "/wps/v2/lottery/tickets", { ...bet, pick: "7", ...fields }, key);

  return {
    gameToken,
    next,
    look,
    toDraw,
    buy,
    /** Ten tickets for 10.00, of which exactly one wins 9.50. */
    buyEveryDigit: () =>
      Promise.all(Array.from("0123456789", (pick) => server.must(buy({ pick })))),
    tickets: async () => (await member.get("/wps/v2/lottery/tickets?pageSize=100")).content,
  };
}
