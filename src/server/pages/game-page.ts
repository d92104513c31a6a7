import { html } from "hono/html";
import { type Period, PERIODS, SCORES } from "../../core/board-api.ts";
import { allGames, type Game } from "../../core/game.ts";
import type { Board } from "../../core/rules.ts";
import { boardContest, chartOf, revisionOf } from "../boards/contest.ts";
import { boardNamed, gameNamed } from "../boards/lookup.ts";
import { notFound } from "../denial.ts";
import { readCount, readPage, readPeriod } from "../query.ts";
import type { Services } from "../services.ts";
import { chartSection } from "./chart-section.ts";
import { heading, type Html, type Page, sections, tabs } from "./layout.ts";
import { boardLink } from "./links.ts";
import { empty } from "./tables.ts";

export type Query = Readonly<Record<string, string | undefined>>;

const PERIOD_WORDS: Record<Period, { label: string; whenEmpty: string }> = {
  all: { label: "All time", whenEmpty: "No scores yet. The first run takes the top spot." },
  week: { label: "This week", whenEmpty: "No scores this week. The top spot is free." },
  today: { label: "Today", whenEmpty: "No scores today. The top spot is free." },
};

function filters({ rules }: Game, board: Board, period: Period): Html {
  const boards = rules.boards.map(({ id, label }) => ({
    label,
    href: boardLink(rules.id, { board: id, period }),
    current: id === board.id,
  }));
  const periods = PERIODS.map((other) => ({
    label: PERIOD_WORDS[other].label,
    href: boardLink(rules.id, { board: board.id, period: other }),
    current: other === period,
  }));
  return html`<div class="filters">${tabs("Boards", boards)} ${tabs("Periods", periods)}</div>`;
}

async function boardSection(
  services: Services,
  game: Game,
  board: Board,
  query: Query,
): Promise<Awaited<Html>> {
  const { id } = game.rules;
  const latest = revisionOf(game.rules, board);
  const revision = query.revision === undefined ? latest : readCount("revision", query.revision);
  if (revision > latest) notFound("revision");
  const earlier = revision < latest;
  const period = earlier ? "all" : readPeriod(query.period);
  const chart = await chartSection(services, {
    chart: chartOf(boardContest(id, board.id, revision), period, services.now()),
    page: readPage(query.page),
    link: (page) =>
      boardLink(id, { board: board.id, period, revision: earlier ? revision : undefined, page }),
    raceable: !earlier,
    whenEmpty: earlier ? "Nobody entered a score under these rules." : PERIOD_WORDS[period].whenEmpty,
  });

  const notice = html`<p class="notice">
    ${board.label} under edition ${revision} of its rules. This board is closed.
    <a href="${boardLink(id, { board: board.id })}">See today’s board</a>
  </p>`;
  const editions = Array.from({ length: latest - 1 }, (_, index) => index + 1).map(
    (other) => html` <a href="${boardLink(id, { board: board.id, revision: other })}">edition ${other}</a>`,
  );
  return html`${earlier ? notice : filters(game, board, period)} ${chart}
  ${latest > 1 && html`<p class="revisions dim">Scores under earlier rules:${editions}</p>`}`;
}

export async function gamePage(services: Services, name: string, query: Query): Promise<Page> {
  const game = await gameNamed(services.catalog, name);
  const { rules, about } = game;
  const board = query.board === undefined ? rules.boards[0] : boardNamed(game, query.board);
  const section = board
    ? await boardSection(services, game, board, query)
    : html`<div class="panel">
        ${empty(`${about.title} is played against others, so it has no high scores.`)}
      </div>`;
  return {
    title: `${about.title} scores`,
    accent: about.accent,
    nav: sections(await allGames(services.catalog), SCORES.game(rules.id)),
    body: html`${heading(about.title, about.tagline, { label: "Play", href: `/#/${rules.id}` })} ${section}`,
  };
}
