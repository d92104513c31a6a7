// Addresses within the scores site, with their defaults left out.
import { type Period, SCORES } from "../../core/board-api.ts";
import { DAY_MS } from "../../core/daily.ts";
import { isoDate } from "./tables.ts";

function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).filter(
    ([key, value]) =>
      value !== undefined && !(key === "page" && value === 1) && !(key === "period" && value === "all"),
  );
  const text = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

export interface BoardPlace {
  board: string;
  period?: Period;
  /** Only for earlier rules, so that other links follow the board when its rules change. */
  revision?: number | undefined;
  page?: number;
}

export const boardLink = (game: string, place: BoardPlace): string =>
  withQuery(SCORES.game(game), { ...place });

export const dailyLink = (day: number, page = 1): string =>
  withQuery(SCORES.daily, { date: isoDate(day * DAY_MS), page });

export const playerLink = (id: string, page: number): string => withQuery(SCORES.player(id), { page });
