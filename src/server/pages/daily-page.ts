import { html } from "hono/html";
import { BOARD_LIMITS, SCORES } from "../../core/board-api.ts";
import { dailyChallenge, DAY_MS, dayOf } from "../../core/daily.ts";
import { allGames } from "../../core/game.ts";
import { chartOf, dailyClosed, dailyContest } from "../boards/contest.ts";
import { notFound } from "../denial.ts";
import { readPage } from "../query.ts";
import type { Services } from "../services.ts";
import { chartSection } from "./chart-section.ts";
import type { Query } from "./game-page.ts";
import { DAILY_ACCENT, heading, type Page, sections, tabs } from "./layout.ts";
import { dailyLink } from "./links.ts";
import { dateText } from "./tables.ts";

const CLOSING_TIME = new Date(BOARD_LIMITS.dailyGraceMs).toISOString().slice(11, 16);

function readDay(date: string | undefined, today: number): number {
  if (date === undefined) return today;
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? dayOf(Date.parse(date)) : NaN;
  return day > 0 && day <= today ? day : notFound("daily challenge");
}

export async function dailyPage(services: Services, query: Query): Promise<Page> {
  const now = services.now();
  const today = dayOf(now);
  const day = readDay(query.date, today);
  const { game, twist } = await dailyChallenge(services.catalog, day);
  const closed = dailyClosed(day, now);
  const chart = await chartSection(services, {
    chart: chartOf(dailyContest(day), "all", now),
    page: readPage(query.page),
    link: (page) => dailyLink(day, page),
    raceable: true,
    whenEmpty: closed ? "Nobody entered this challenge." : "Nobody has played it yet. Set the score to beat.",
  });

  const last = Math.min(today, day + 1);
  const days = [last - 2, last - 1, last].map((other) => ({
    label: other === today ? "Today" : dateText(other * DAY_MS),
    href: dailyLink(other),
    current: other === day,
  }));
  const play = day === today ? { label: "Play", href: `/#/${game.rules.id}/play?daily=today` } : undefined;
  return {
    title: "Daily challenge",
    accent: DAILY_ACCENT,
    nav: sections(await allGames(services.catalog), SCORES.daily),
    body: html`${heading("Daily", `${game.about.title}: ${twist.title}`, play)}
      <div class="filters">${tabs("Days", days)}</div>
      ${!closed && html`<p class="notice">One run each, all from the same start. Replays appear when the board closes, at ${CLOSING_TIME} UTC.</p>`}
      ${chart}`,
  };
}
