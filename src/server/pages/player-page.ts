import { html } from "hono/html";
import type { Entry, Row } from "../../core/board-api.ts";
import { DAY_MS } from "../../core/daily.ts";
import { allGames, type Game } from "../../core/game.ts";
import { revisionOf } from "../../core/rules.ts";
import { standingsOf } from "../boards/charts.ts";
import { entriesOf, PAGE_ROWS } from "../boards/entries.ts";
import { playerWithId } from "../boards/players.ts";
import { notFound } from "../denial.ts";
import type { Services } from "../services.ts";
import { heading, type Html, type Page, sections } from "./layout.ts";
import { boardLink, dailyLink, playerLink } from "./links.ts";
import { counted, dateText, medal, pager, rankCell, runCells, runHeadings } from "./tables.ts";

/** What a run was entered in, and the link to it. The game or board may have been retired since. */
function contestOf(
  game: Game | undefined,
  entry: Entry | Row,
): { label: string; href: string; earlier: boolean } {
  const { day, revision } = entry;
  if (day !== null)
    return { label: `Daily, ${dateText(day * DAY_MS)}`, href: dailyLink(day), earlier: false };
  const board = game?.rules.boards.find(({ id }) => id === entry.board);
  const earlier = !game || !board || revision < revisionOf(game.rules, board);
  const rank = "rank" in entry ? entry.rank : undefined;
  const page = Math.ceil((rank ?? 1) / PAGE_ROWS);
  const link = boardLink(entry.game, { board: entry.board!, revision: earlier ? revision : undefined, page });
  return {
    label: `${board?.label ?? entry.board}${earlier ? ", earlier rules" : ""}`,
    href: rank ? `${link}#rank-${rank}` : link,
    earlier,
  };
}

function line(games: Game[], entry: Entry | Row): Html {
  const game = games.find(({ rules }) => rules.id === entry.game);
  const { label, href, earlier } = contestOf(game, entry);
  return html`<tr class="${"rank" in entry && medal(entry.rank)}" style="--accent:${game?.about.accent}">
    ${"rank" in entry && rankCell(entry.rank)}
    <th scope="row" class="who">
      <a href="${href}"><span class="game">${game?.about.title ?? entry.game}</span> ${label}</a>
    </th>
    ${runCells(entry, !earlier)}
  </tr>`;
}

const table = (games: Game[], title: string, entries: (Entry | Row)[]): Html =>
  html`<h2>${title}</h2>
    <div class="panel">
      <table class="runs">
        <thead>
          <tr>
            ${"rank" in entries[0]! && html`<th scope="col" class="place">Rank</th>`}
            <th scope="col" class="who">Board</th>
            ${runHeadings("Score")}
          </tr>
        </thead>
        <tbody>
          ${entries.map((entry) => line(games, entry))}
        </tbody>
      </table>
    </div>`;

/** A player with no entries has published nothing, so has no page. */
export async function playerPage({ catalog, db, now }: Services, id: string, page: number): Promise<Page> {
  const name = (await playerWithId(db, id))?.name ?? notFound("player");
  const [games, standings, { entries, more }] = await Promise.all([
    allGames(catalog),
    standingsOf(db, id, now()),
    entriesOf(db, id, page, now()),
  ]);
  if (entries.length === 0) notFound(page > 1 ? "page" : "player");
  const summary = standings.length > 0 ? `On ${counted(standings.length, "board")}` : "Daily challenger";
  return {
    title: name,
    nav: sections(games),
    body: html`${heading(html`<bdi>${name}</bdi>`, summary)}
    ${page === 1 && standings.length > 0 && table(games, "Bests", standings)}
    ${table(games, "Latest runs", entries)}
    ${(page > 1 || more) && pager(page, more, `Page ${page}`, (other) => playerLink(id, other))}`,
  };
}
