import { html } from "hono/html";
import { type Period, PERIODS, SCORES } from "../../core/board-api.ts";
import { allGames, type Game } from "../../core/game.ts";
import { readOptions } from "../../core/options.ts";
import { type Board, boardOf, revisionOf } from "../../core/rules.ts";
import { boardContest, chartOf } from "../boards/contest.ts";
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

/** A row of tabs for each choice that the boards differ in, such as mode and difficulty. */
function boardTabs({ rules }: Game, current: Board, period: Period): Html[] {
  const chosen = readOptions(rules.fields, current.options);
  return Object.entries(rules.fields).flatMap(([key, field]) => {
    if (field.kind !== "choice" || field.cosmetic) return [];
    const row = field.choices.flatMap(({ value, label }) => {
      const board = boardOf(rules, {
        seats: 1,
        options: readOptions(rules.fields, { ...current.options, [key]: value }),
      });
      return board
        ? { label, href: boardLink(rules.id, { board: board.id, period }), current: value === chosen[key] }
        : [];
    });
    return row.length > 1 ? tabs(field.label, row) : [];
  });
}

function filters(game: Game, board: Board, period: Period): Html {
  const periods = PERIODS.map((other) => ({
    label: PERIOD_WORDS[other].label,
    href: boardLink(game.rules.id, { board: board.id, period: other }),
    current: other === period,
  }));
  return html`<div class="filters">${boardTabs(game, board, period)} ${tabs("Period", periods)}</div>`;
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
  const usual = boardOf(rules, { seats: 1, options: readOptions(rules.fields) }) ?? rules.boards[0];
  const board = query.board === undefined ? usual : boardNamed(game, query.board);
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
