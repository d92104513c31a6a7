// What runs compete in, and over which spans of time.
import { BOARD_LIMITS, type Period } from "../../core/board-api.ts";
import { DAY_MS, dayOf } from "../../core/daily.ts";

/** A board under one revision of its rules, or one day's challenge. */
export type Contest = string;

export const boardContest = (game: string, board: string, revision: number): Contest =>
  `${game}/${board}/${revision}`;

export const dailyContest = (day: number): Contest => `daily/${day}`;

/** A challenge stops taking runs at the moment that its replays appear, so none can be copied. */
export const dailyClosed = (day: number, now: number): boolean =>
  now >= (day + 1) * DAY_MS + BOARD_LIMITS.dailyGraceMs;

/** One contest over one period. */
export interface Chart {
  key: string;
  from: number;
  until: number | null;
}

/** Day 0 was a Thursday. */
const DAYS_SINCE_MONDAY = 3;

export function chartOf(contest: Contest, period: Period, now: number): Chart {
  if (period === "all") return { key: contest, from: 0, until: null };
  const today = dayOf(now);
  const [first, days] = period === "week" ? [today - ((today + DAYS_SINCE_MONDAY) % 7), 7] : [today, 1];
  return { key: `${contest}/${period}/${first}`, from: first * DAY_MS, until: (first + days) * DAY_MS };
}
