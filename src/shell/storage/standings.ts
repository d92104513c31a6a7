// Questions that are answered from the ledger.
import { computed } from "@preact/signals";
import { scoreText } from "../../core/format.ts";
import type { Tally } from "../../core/game.ts";
import { type RunRecord, runs } from "./runs.ts";

export const KEEP = { highScores: 10, latest: 50 } as const;

export const newestFirst = computed(() => [...runs.value.values()].sort((a, b) => b.updated - a.updated));

const score = (run: RunRecord): number => run.result.scores[0] ?? 0;

export const runScoreText = (run: RunRecord): string => scoreText(score(run), run.timed);

/** A time counts only if the course was finished. */
export const hasScore = (run: RunRecord): boolean => (run.timed ? run.result.winners.length : score(run)) > 0;

export const ranked = (run: RunRecord): boolean =>
  run.finished && run.board !== null && run.practice === null && hasScore(run);

const tableKey = (run: Pick<RunRecord, "game" | "board" | "revision">): string =>
  `${run.game}/${run.board}/${run.revision}`;

/** Every ranked run, best first, in a table for each board and revision. Of two equal, the earlier leads. */
export const tables = computed(() => {
  const order = (run: RunRecord): number => (run.timed ? score(run) : -score(run));
  const best = newestFirst.value.filter(ranked).sort((a, b) => order(a) - order(b) || a.updated - b.updated);
  return Map.groupBy(best, tableKey);
});

export const tableOf = (run: Pick<RunRecord, "game" | "board" | "revision">): readonly RunRecord[] =>
  tables.value.get(tableKey(run)) ?? [];

export const bestOf = (table: readonly RunRecord[], profile: string): RunRecord | undefined =>
  table.find((run) => run.lineup[0] === profile);

/** On the board that the profile played last. */
export function personalBest(game: string, profile: string): RunRecord | undefined {
  const last = newestFirst.value.find((run) => run.game === game && run.lineup[0] === profile && ranked(run));
  return last && bestOf(tableOf(last), profile);
}

export const savedGames = (game: string): RunRecord[] =>
  newestFirst.value.filter((run) => run.game === game && !run.finished && run.kept);

/** The profile's last run of a game, if it was left unfinished. */
export function toContinue(game: string, profile: string): RunRecord | undefined {
  const last = newestFirst.value.find(
    (run) => run.game === game && !run.title && run.lineup.includes(profile),
  );
  return last && !last.finished && last.kept ? last : undefined;
}

/** Runs whose recordings may go: not starred, named, a high score, a best, one to continue, or among the latest. */
export function spareRuns(): RunRecord[] {
  const kept = newestFirst.value.filter((run) => run.kept && !run.title);
  const wanted = new Set(kept.slice(0, KEEP.latest));
  for (const table of tables.value.values()) {
    for (const run of table.slice(0, KEEP.highScores)) wanted.add(run);
    for (const [best] of Map.groupBy(table, (run) => run.lineup[0]).values()) wanted.add(best!);
  }
  const unfinished = kept.filter((run) => !run.finished);
  for (const [last] of Map.groupBy(unfinished, (run) => `${run.game}/${run.lineup[0]}`).values())
    wanted.add(last!);
  return kept.filter((run) => !run.starred && !wanted.has(run));
}

/** The seats that won. In a match that was ended by hand, whoever was ahead. */
export function winnersOf({ result }: RunRecord): number[] {
  if (result.over) return result.winners;
  const top = Math.max(...result.scores);
  const ahead = result.scores.flatMap((each, seat) => (each === top ? [seat] : []));
  return ahead.length < result.scores.length ? ahead : [];
}

export interface Lifetime {
  runs: RunRecord[];
  ticks: number;
  tally: Tally;
  awards: Set<string>;
}

export function lifetime(game: string, profile: string): Lifetime {
  const played = newestFirst.value.filter(
    (run) => run.game === game && !run.title && run.lineup.includes(profile),
  );
  const tally: Record<string, number> = {};
  const awards = new Set<string>();
  let ticks = 0;
  for (const run of played) {
    const seat = run.lineup.indexOf(profile);
    // What a fork inherited was counted, or was someone else's, in the run that it came from.
    ticks += Math.max(0, run.ticks - (run.source?.ticks ?? 0));
    for (const [type, count] of Object.entries(run.tallies[seat] ?? {})) {
      tally[type] = (tally[type] ?? 0) + Math.max(0, count - (run.source?.tallies[seat]?.[type] ?? 0));
    }
    for (const award of run.awards[seat] ?? []) awards.add(award);
  }
  return { runs: played, ticks, tally, awards };
}

/** Finished matches against each other sitter. */
export function headToHead(
  played: readonly RunRecord[],
  profile: string,
): Map<string, { won: number; drawn: number; lost: number }> {
  const records = new Map<string, { won: number; drawn: number; lost: number }>();
  for (const run of played.filter((each) => each.finished)) {
    const winners = winnersOf(run);
    const won = winners.includes(run.lineup.indexOf(profile));
    for (const [seat, rival] of run.lineup.entries()) {
      if (rival === profile || (won && winners.includes(seat))) continue;
      const record = records.get(rival) ?? { won: 0, drawn: 0, lost: 0 };
      record[won ? "won" : winners.includes(seat) ? "lost" : "drawn"]++;
      records.set(rival, record);
    }
  }
  return records;
}
