// Runs in a worker: plays an upload from its inputs, and believes only what comes of that.
import { hash } from "node:crypto";
import { Script } from "node:vm";
import { BOARD_LIMITS } from "../../core/board-api.ts";
import type { Bytes } from "../../core/container.ts";
import { dailyChallenge } from "../../core/daily.ts";
import { clock } from "../../core/format.ts";
import { type Catalog, findGame } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { readReplay, replayOf, verify, writeReplay } from "../../core/replay.ts";
import { boardOf, merit, playAlike, readSetup, type Rules, type Setup } from "../../core/rules.ts";
import type { Tables } from "../database/tables.ts";
import { boardContest, dailyContest } from "./contest.ts";

export interface Upload {
  file: Bytes;
  /** The daily challenge that it is entered for, if any. */
  day: number | null;
  timeLimitMs: number;
}

export interface JudgedRun {
  seed: number;
  entry: Omit<Tables["entries"], "id" | "player" | "created">;
  /** With the server's own keyframes, so that it can still be watched once the rules have changed. */
  file: Bytes;
}

/** A Refusal would not survive the way back from the worker as one. */
export type Verdict = JudgedRun | { refused: string };

/** A script's timeout stops even a loop that never yields, and leaves the thread usable. */
function within<Value>(timeout: number, work: () => Value): Value {
  try {
    return new Script("work()").runInNewContext({ work }, { timeout }) as Value;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Refusal("This run took too long to check.");
  }
}

async function contestOf(
  catalog: Catalog,
  rules: Rules,
  setup: Setup,
  day: number | null,
): Promise<{ contest: string; board: string | null }> {
  if (setup.seats !== 1) throw new Refusal("Only runs by one player, with no bot or partner, are ranked.");
  if (day !== null) {
    const daily = await dailyChallenge(catalog, day);
    const same = daily.game.rules.id === rules.id && daily.setup.seed === setup.seed;
    if (!same || !playAlike(rules, daily.setup.options, setup.options))
      throw new Refusal("This run is not that day's challenge.");
    return { contest: dailyContest(day), board: null };
  }
  const board = boardOf(rules, setup);
  if (!board) throw new Refusal("Runs with custom options are not ranked.");
  return { contest: boardContest(rules.id, board.id, rules.revision(setup.options)), board: board.id };
}

async function play(catalog: Catalog, { file, day, timeLimitMs }: Upload): Promise<JudgedRun> {
  const { runBytes, runTicks } = BOARD_LIMITS;
  const claim = await readReplay(file, { maxBytes: runBytes, maxInflatedBytes: runBytes });
  if (claim.ticks > runTicks) throw new Refusal(`Runs longer than ${clock(runTicks)} are not ranked.`);
  const { rules } = await findGame(catalog, claim.game);
  const setup = readSetup(rules, claim.setup);
  const { contest, board } = await contestOf(catalog, rules, setup, day);

  const timeline = within(timeLimitMs, () => verify(rules, claim));
  const replay = replayOf(timeline, []);
  // Otherwise the shortest game could carry megabytes of anything onto our disk.
  timeline.seek(timeline.length - 1);
  if (timeline.standing.over) throw new Refusal("This run goes on after its game is over.");
  const { scores, level, winners } = replay.result;
  const score = scores[0]!;
  const timed = rules.timed?.(setup.options) ?? false;
  // Otherwise the quickest loss would top the board.
  if (timed && winners.length === 0)
    throw new Refusal("A race against the clock is ranked only if it is finished.");

  return {
    seed: setup.seed,
    file: await writeReplay(replay),
    entry: {
      digest: hash(
        "sha256",
        Buffer.concat([Buffer.from(`${contest} ${setup.seed} `), Buffer.from(replay.inputs.buffer)]),
        "base64url",
      ),
      contest,
      game: rules.id,
      board,
      day,
      revision: replay.revision,
      score,
      timed: timed ? 1 : 0,
      handicap: -merit(rules, setup.options, score),
      level,
      ticks: replay.ticks,
    },
  };
}

export const judgeWith =
  (catalog: Catalog) =>
  (upload: Upload): Promise<Verdict> =>
    play(catalog, upload).catch((error: unknown) => {
      if (error instanceof Refusal) return { refused: error.message };
      throw error;
    });
