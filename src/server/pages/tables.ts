// Entries as rows.
import { html } from "hono/html";
import { type Entry, type Row, SCORES } from "../../core/board-api.ts";
import { clock, grouped, scoreText } from "../../core/format.ts";
import type { Html } from "./layout.ts";

const MEDALS = 3;

/** "2027-01-05". */
export const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
export const dateText = (time: number): string => DATE.format(time);

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const medal = (rank: number): string => (rank <= MEDALS ? `medal rank-${rank}` : "");

export const rankCell = (rank: number): Html =>
  html`<td class="place"><span class="rank">${grouped(rank)}</span></td>`;

const playerCell = ({ player, name }: Entry): Html =>
  html`<th scope="row" class="who">
    <a href="${SCORES.player(player)}"><bdi>${name}</bdi></a>
  </th>`;

const scoreCell = ({ score, timed }: Entry): Html => html`<td class="score">${scoreText(score, timed)}</td>`;

function replayLinks({ id, game, hidden }: Entry, raceable: boolean): Html {
  if (hidden) return html`<span class="dim">Hidden</span>`;
  const link = (screen: string): string => `/#/${game}/${screen}?entry=${id}`;
  return html`<a href="${link("watch")}" aria-label="Watch">
      <svg viewBox="0 0 10 10" aria-hidden="true"><path d="M1 0l9 5-9 5z" /></svg>
      <span class="word">Watch</span></a
    >
    ${raceable && html`<a href="${link("race")}">Race</a>`}`;
}

/** A run under earlier rules can be watched, but there is no racing it. */
export const runCells = (entry: Entry, raceable: boolean): Html =>
  html`${scoreCell(entry)}
    <td class="detail">${entry.level}</td>
    <td class="detail">${clock(entry.ticks)}</td>
    <td class="detail"><time datetime="${isoDate(entry.created)}">${dateText(entry.created)}</time></td>
    <td class="replay">${replayLinks(entry, raceable)}</td>`;

export const runHeadings = (score: string): Html =>
  html`<th scope="col">${score}</th>
    ${["Level", "Played", "Date"].map((label) => html`<th scope="col" class="detail">${label}</th>`)}
    <th scope="col"><span class="unseen">Replay</span></th>`;

export const empty = (message: string): Html => html`<p class="empty">${message}</p>`;

export function chartTable(rows: Row[], raceable: boolean): Html {
  const line = (row: Row): Html =>
    html`<tr id="rank-${row.rank}" class="${medal(row.rank)}">
      ${rankCell(row.rank)} ${playerCell(row)} ${runCells(row, raceable)}
    </tr>`;
  return html`<table class="chart">
    <thead>
      <tr>
        <th scope="col" class="place">Rank</th>
        <th scope="col" class="who">Player</th>
        ${runHeadings(rows[0]?.timed ? "Time" : "Score")}
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>`;
}

/** Just ranks, names and scores. */
export const briefTable = (rows: Row[]): Html =>
  html`<table>
    ${rows.map(
      (row) =>
        html`<tr class="${medal(row.rank)}">
          ${rankCell(row.rank)} ${playerCell(row)} ${scoreCell(row)}
        </tr>`,
    )}
  </table>`;

export function pager(current: number, more: boolean, summary: string, link: (page: number) => string): Html {
  return html`<nav class="pager" aria-label="Pages">
    ${current > 1 && html`<a class="button" rel="prev" href="${link(current - 1)}">Previous</a>`}
    <span>${summary}</span>
    ${more && html`<a class="button" rel="next" href="${link(current + 1)}">Next</a>`}
  </nav>`;
}
