import { html } from "hono/html";
import { SCORES } from "../../core/board-api.ts";
import { dailyChallenge, dayOf } from "../../core/daily.ts";
import { allGames } from "../../core/game.ts";
import { revisionOf } from "../../core/rules.ts";
import { rowsOn } from "../boards/charts.ts";
import { boardContest, chartOf, type Contest, dailyContest } from "../boards/contest.ts";
import type { Services } from "../services.ts";
import { DAILY_ACCENT, heading, type Html, type Page, sections } from "./layout.ts";
import { boardLink } from "./links.ts";
import { briefTable, empty } from "./tables.ts";

const LEADERS = 3;

interface Card {
  title: string;
  line: string;
  accent: string;
  href: string;
  contest: Contest;
}

async function card(
  { db, now }: Services,
  { title, line, accent, href, contest }: Card,
): Promise<Awaited<Html>> {
  const rows = await rowsOn(db, chartOf(contest, "all", now()), { limit: LEADERS }, now());
  return html`<section class="panel" style="--accent:${accent}">
    <a class="heading" href="${href}"
      ><h2>${title}</h2>
      <span class="dim">${line}</span></a
    >
    ${rows.length > 0 ? briefTable(rows) : empty("The top spot is free.")}
  </section>`;
}

/** The leaders of today's challenge and of every board. */
export async function homePage(services: Services): Promise<Page> {
  const games = await allGames(services.catalog);
  const { day, game, twist } = await dailyChallenge(services.catalog, dayOf(services.now()));
  const cards: Card[] = [
    {
      title: "Daily",
      line: `${game.about.title}: ${twist.title}`,
      accent: DAILY_ACCENT,
      href: SCORES.daily,
      contest: dailyContest(day),
    },
    ...games.flatMap(({ rules, about }) =>
      rules.boards.map((board) => ({
        title: about.title,
        line: board.label,
        accent: about.accent,
        href: boardLink(rules.id, { board: board.id }),
        contest: boardContest(rules.id, board.id, revisionOf(rules, board)),
      })),
    ),
  ];
  return {
    title: "Leaderboards",
    nav: sections(games, SCORES.home),
    body: html`${heading("Leaderboards", "Every score comes with its replay.")}
      <div class="cards">${await Promise.all(cards.map((each) => card(services, each)))}</div>`,
  };
}
