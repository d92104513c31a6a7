import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Bytes } from "../../core/container.ts";
import { Denial } from "../denial.ts";
import type { JudgedRun, Upload, Verdict } from "./judge.ts";

export const JUDGING = {
  timeLimitMs: 30_000,
  /** Runs being checked or waiting their turn. */
  queue: 64,
  /** Runs from one address that are arriving, waiting or being checked. */
  perAddress: 4,
  maxThreads: 4,
  idleMs: 5 * 60 * 1000,
  retryAfterSeconds: 10,
};

/** The worker threads that check runs. They leave a core to the main thread, and yield to it. */
export class Judges {
  readonly #pool: Piscina<Upload, Verdict>;
  readonly #timeLimitMs: number;
  #waiting = 0;

  constructor(worker: string, timeLimitMs = JUDGING.timeLimitMs) {
    this.#timeLimitMs = timeLimitMs;
    this.#pool = new Piscina({
      filename: worker,
      name: "judge",
      minThreads: 0,
      maxThreads: Math.max(1, Math.min(JUDGING.maxThreads, availableParallelism() - 1)),
      idleTimeout: JUDGING.idleMs,
      niceIncrement: 5,
    });
  }

  async judge(file: Bytes, day: number | null): Promise<JudgedRun> {
    if (this.#waiting >= JUDGING.queue)
      throw new Denial(503, "The server is busy checking other runs.", JUDGING.retryAfterSeconds);
    this.#waiting++;
    const verdict = await this.#pool
      .run({ file, day, timeLimitMs: this.#timeLimitMs })
      .finally(() => this.#waiting--);
    if ("refused" in verdict) throw new Denial(422, verdict.refused);
    return verdict;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#pool.destroy();
  }
}
