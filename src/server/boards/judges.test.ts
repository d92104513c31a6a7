import { join } from "node:path";
import { expect, test } from "vitest";
import { writeReplay } from "../../core/replay.ts";
import { gatesRun } from "../testing/visitor.ts";
import { Judges, JUDGING } from "./judges.ts";

const WORKER = join(import.meta.dirname, "..", "testing", "worker.ts");
const run = gatesRun(1, 50, { options: { mode: "stuck" } });

test("a run that never finishes is stopped at the time limit, and the next is checked as usual", async () => {
  await using judges = new Judges(WORKER, 500);
  const endless = await writeReplay({ ...run, inputs: run.inputs.with(3, 99) });
  await expect(judges.judge(endless, null)).rejects.toThrow("This run took too long to check.");
  expect((await judges.judge(await writeReplay(run), null)).entry.score).toBe(50);
});

test("with a full queue, a run is told at once to come back later", async () => {
  await using judges = new Judges(WORKER);
  const file = await writeReplay(run);
  const queued = Array.from({ length: JUDGING.queue }, () => judges.judge(file, null));
  await expect(judges.judge(file, null)).rejects.toMatchObject({ status: 503, retryAfterSeconds: 10 });
  await Promise.all(queued);
  expect((await judges.judge(file, null)).entry.score).toBe(50);
});
