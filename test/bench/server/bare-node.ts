// The baseline: Fastify, Socket.IO and the ledger's transfer function, with nothing around them.
import { randomUUID } from "node:crypto";
import Fastify from "fastify";
import pg from "pg";
import { Server } from "socket.io";
import { obey } from "./obey";
import { atRate, nowMs } from "./pace";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const app = Fastify();
const io = new Server(app.server);
const sockets = new Map();
io.on("connection", (socket) => {
  const { token } = socket.handshake.auth;
  sockets.set(token, socket);
  socket.once("disconnect", () => sockets.delete(token));
});

async function post(db, key, reason, amount, from, to) {
  const event = { type: "wallet.changed", data: { reason, amount: from[0] ? -amount : amount } };
  const { rows } = await db.query(
    "select post_transfer($1, $2, null, now(), $3, $4, $5, $6, $7, $8) as outcome",
    [key, reason, amount, ...from, ...to, { [from[0] ?? to[0]]: event }],
  );
  if (rows[0].outcome !== "posted") throw new Error(rows[0].outcome);
  return event;
}

app.post("/hooks/vendors/sandbox/bet", async ({ body: { gameToken, transactionId, amount } }) => {
  await post(pool, transactionId, "bet", amount, [gameToken, "cash"], [null, "games"]);
  return { success: true };
});

async function credit(memberId, amount) {
  const client = await pool.connect();
  await client.query("begin");
  const sides = [
    [null, "adjustments"],
    [memberId, "cash"],
  ];
  const { type, data } = await post(client, randomUUID(), "adjustment", amount, ...sides);
  const epoch = randomUUID();
  const wallet = { balance: amount, held: 0, currency: "PHP", epoch, version: 1 };
  const events = [{ seq: 1, type, at: new Date().toISOString(), data: { ...data, wallet } }];
  const askedMs = nowMs();
  await client.query("commit");
  const confirmedMs = nowMs();
  sockets.get(memberId).emit("events", { epoch, head: 1, events });
  client.release();
  return { memberId, amount, askedMs, confirmedMs };
}

await app.listen({ port: 0, host: "127.0.0.1", backlog: 4_096 });
obey(app.server, {
  credit: (memberIds, { count, ...pace }) =>
    atRate({ ...pace, isOver: (begun) => begun === count }, (index) =>
      credit(memberIds[index % memberIds.length], index + 1),
    ),
});
