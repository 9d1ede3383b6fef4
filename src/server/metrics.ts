import type { FastifyInstance } from "fastify";
import { sql } from "kysely";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Server } from "socket.io";
import { defineCall, nothing } from "../protocol/call";
import { answersWithFile } from "../protocol/file-call";
import { OPERATOR } from "../protocol/roles";
import { Download } from "./http/download";
import type { ModuleContext } from "./module";

/** Its answer is in Prometheus's format, so it is no part of the client's protocol. */
const getMetrics = defineCall({
  ...answersWithFile,
  method: "GET",
  path: "/ops/metrics",
  access: OPERATOR,
  permission: "readBooks",
  request: nothing,
});

let ofProcess: Registry | undefined;

/** These start observers that cannot be stopped, so a process has one set, from the first scrape. */
function processMetrics(): Registry {
  if (!ofProcess) collectDefaultMetrics({ register: (ofProcess = new Registry()) });
  return ofProcess;
}

/** Counts what this node does. Labels are route patterns and job names, so their number is bounded. */
export function serveMetrics(app: FastifyInstance, context: ModuleContext, io: Server): void {
  const { serve, jobs, db, redis } = context;
  const registry = new Registry();
  const named = (name: string, help: string) => ({
    name: `riverboat_${name}`,
    help,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      ...named(name, help),
      async collect() {
        this.set(await read());
      },
    });

  gauge("sockets", "Open sockets", () => io.sockets.sockets.size);
  gauge("database_up", "1 if the database answers", () =>
    sql`select 1`.execute(db).then(
      () => 1,
      () => 0,
    ),
  );
  if (redis) gauge("redis_up", "1 if Redis is connected", () => +(redis.client.status === "ready"));

  const answers = new Histogram({
    ...named("http_request_duration_seconds", "Time to answer, by route and status"),
    labelNames: ["method", "route", "status"],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 5],
  });
  app.addHook("onResponse", ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    const labels = { method, route: routeOptions.url ?? "none", status: statusCode };
    answers.observe(labels, elapsedTime / 1000);
    done();
  });

  new Counter({
    ...named("job_runs_total", "Runs of each background job, by outcome"),
    labelNames: ["name", "outcome"],
    collect() {
      this.reset();
      for (const { name, runs } of jobs.records)
        for (const [outcome, count] of Object.entries(runs)) this.inc({ name, outcome }, count);
    },
  });
  new Gauge({
    ...named("job_last_success_age_seconds", "Time since each job last succeeded on this node"),
    labelNames: ["name"],
    collect() {
      for (const { name, succeededAtMs } of jobs.records)
        this.set({ name }, (performance.now() - succeededAtMs) / 1000);
    },
  });

  serve(getMetrics, async () => {
    const text = await Registry.merge([registry, processMetrics()]).metrics();
    return new Download("metrics.txt", registry.contentType, Buffer.from(text));
  });
}
