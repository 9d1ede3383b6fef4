import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished, vi } from "vitest";
import { SOCKETS_PER_ADDRESS } from "../../src/server/events/socket-limits";
import { PASSWORD, SECRETS } from "../support/api";
import { scratch } from "../support/daemons";
import { freshDatabase, listen, serve, withServer } from "../support/server";

const CLIENT = "https://www.portal.example";
const server = withServer({ CLIENT_ORIGINS: `${CLIENT}/` });
const withKey = { headers: { authorization: `Bearer ${SECRETS.OPERATOR_KEY}` } };

it("gives metrics to the operator alone, by route and not by address", async () => {
  const member = await server.member();
  await listen(server, { token: member.token }).first("events");
  await member.call("GET", "/wps/v2/deposits/some-id");
  await server.advance(0);

  expect((await member.call("GET", "/ops/metrics")).status).toBe(401);
  const text = await (await fetch(`${server.url}/ops/metrics`, withKey)).text();
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      "riverboat_sockets 1",
      "riverboat_database_up 1",
      'riverboat_http_request_duration_seconds_count{method="GET",route="/wps/v2/deposits/:id",status="404"} 1',
      expect.stringMatching(/^riverboat_job_runs_total{name="settle contracts",outcome="done"} \d/),
      expect.stringMatching(/^process_resident_memory_bytes \d/),
    ]),
  );
});

it("lets pages call it from the listed origins, and from no other", async () => {
  const allowedFor = async (origin, path) => {
    const headers = { origin, "access-control-request-method": "DELETE" };
    const reply = await fetch(server.url + path, { method: "OPTIONS", headers });
    return reply.headers.get("access-control-allow-origin");
  };
  for (const path of ["/wps/session/logout", "/socket.io/?EIO=4&transport=polling"]) {
    expect(await allowedFor(CLIENT, path)).toBe(CLIENT);
    expect(await allowedFor(`${CLIENT}.other.example`, path)).toBeNull();
  }
});

it("refuses sockets from an address that has opened too many, and serves its calls still", async () => {
  await server.settings({ rateLimit: true });
  onTestFinished(() => server.settings({ rateLimit: false }));
  const open = async () => {
    const reply = await fetch(`${server.url}/socket.io/?EIO=4&transport=polling`);
    return [reply.status, await reply.text()];
  };
  let opened = 0;
  while (opened <= SOCKETS_PER_ADDRESS && (await open())[0] === 200) opened++;

  expect(opened).toBe(SOCKETS_PER_ADDRESS);
  expect(await open()).toEqual([403, expect.stringContaining("too_many_requests")]);
  expect(await listen(server).first("refused")).toBe("websocket error");
  expect((await server.send("GET", "/wps/system/status")).status).toBe(200);
});

it("logs JSON lines without secrets, and on stopping answers the call that had begun", async () => {
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => written.mockRestore());
  const clientDir = scratch();
  writeFileSync(join(clientDir, "index.html"), "portal");
  const node = await serve(
    { ...(await freshDatabase({ seeded: true })), LOG_LEVEL: "debug" },
    { clientDir },
  );
  const member = await node.member();
  await fetch(`${node.url}/?token=${member.token}`);
  await node.query("alter table messages add check (title <> 'Refused')");
  await node.ops("POST", "/ops/messages", {
    memberId: member.id,
    title: "Refused",
    content: "Confidential",
  });

  // Paying sends a hook of its own, which a server that had already closed could not take.
  const { id } = await member.order(100_00);
  const paying = request(`${node.url}/sandbox/payments/${id}`, {
    method: "POST",
    headers: { "content-type": "application/json", expect: "100-continue" },
  });
  await once(paying, "continue");
  const stopping = node.stop();
  await expect(fetch(`${node.url}/healthz`)).rejects.toThrow("fetch failed");
  const [answer] = await once(paying.end('{"status":"paid"}'), "response");
  expect(await json(answer)).toMatchObject({ value: { status: "credited" } });
  await stopping;

  const log = written.mock.calls.map(([line]) => String(line));
  expect(log.map((line) => JSON.parse(line))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ level: "info", route: "/wps/session/login", status: 200 }),
      expect.objectContaining({ level: "error", err: expect.objectContaining({ code: "23514" }) }),
    ]),
  );
  const secrets = [member.token, PASSWORD, "Confidential", id, ...Object.values(SECRETS)];
  expect(secrets.filter((secret) => log.join().includes(secret))).toEqual([]);
  expect(log.join()).not.toContain("cut off");
});

it("reports a saved setting as saved, and wakes its readers, though it could not be read back", async () => {
  const { installation, log } = server.context;
  const client = listen(server);
  await client.first("events");
  const logged = vi.spyOn(log, "error").mockImplementationOnce(() => undefined);
  vi.spyOn(installation, "reload").mockRejectedValueOnce(new Error("The connection was lost"));
  const woken = vi.spyOn(server.context.wakeups, "send");
  onTestFinished(() => void vi.restoreAllMocks());

  expect((await server.ops("PATCH", "/ops/settings", { brand: "Saved" })).success).toBe(true);
  expect(logged).toHaveBeenCalledOnce();
  expect(woken.mock.calls.flatMap(([hints]) => [...hints])).toContain("installation");
  await expect.poll(() => client.topic("status").at(-1)?.data.info.brand).toBe("Saved");
  await expect.poll(() => installation.settings.brand).toBe("Saved");
});
