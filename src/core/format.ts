// Figures as players read them.
import { TICKS_PER_SECOND } from "./time.ts";

/** 18460 as "18,460". It is drawn every frame, and the first use of Intl would hold up the first one. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

const two = (count: number): string => String(Math.floor(count)).padStart(2, "0");

/** Ticks as "6:42", or "1:06:42". */
export function clock(ticks: number): string {
  const total = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(total / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`}:${two(total % 60)}`;
}

/** Points, or for a timed game hundredths of a second as "2:07.45". */
export const scoreText = (score: number, timed = false): string =>
  timed ? `${clock(Math.floor(score / 100) * TICKS_PER_SECOND)}.${two(score % 100)}` : grouped(score);

export const percent = (part: number, all: number): string =>
  all === 0 ? "–" : `${Math.min(100, Math.round((100 * part) / all))}%`;
