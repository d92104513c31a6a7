// What every page of the scores site shares. The `html` tag escapes whatever is put into it.
import { html, raw } from "hono/html";
import { SCORES } from "../../core/board-api.ts";
import type { Game } from "../../core/game.ts";
import { COLOUR } from "../../core/palette.ts";
import { STYLE } from "./style.ts";

export type Html = ReturnType<typeof html>;

export const DAILY_ACCENT = COLOUR.gold;

const RINGS = [COLOUR.green, COLOUR.blue, COLOUR.gold, COLOUR.violet, COLOUR.cyan];
const ring = (colour: string, x: number): string =>
  `<circle cx="${x}" cy="13" r="11" fill="none" stroke="${colour}" stroke-width="3"/>`;
const LOGO = `<svg viewBox="0 0 86 26" aria-hidden="true">${RINGS.map((colour, i) => ring(colour, 13 + 15 * i)).join("")}</svg>`;
const icon = (accent: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 26 26">${ring(accent, 13)}</svg>`)}`;

export interface Tab {
  label: string;
  href: string;
  current: boolean;
  accent?: string;
}

const tab = ({ label, href, current, accent }: Tab): Html =>
  html`<a
    href="${href}"
    ${current && raw('aria-current="page"')}
    ${accent && html`style="--accent:${accent}"`}
    >${label}</a
  >`;

export const tabs = (label: string, all: Tab[]): Html =>
  html`<nav class="tabs" aria-label="${label}">${all.map(tab)}</nav>`;

/** The site's sections, of which `path` is the current one. */
export function sections(games: Game[], path?: string): Html {
  const all = [
    { label: "All", href: SCORES.home, accent: COLOUR.cyan },
    ...games
      .filter(({ rules }) => rules.boards.length > 0)
      .map(({ rules, about }) => ({ label: about.title, href: SCORES.game(rules.id), accent: about.accent })),
    { label: "Daily", href: SCORES.daily, accent: DAILY_ACCENT },
  ];
  return html`<nav class="games" aria-label="Games">
    ${all.map((section) => tab({ ...section, current: section.href === path }))}
  </nav>`;
}

export const heading = (title: Html | string, line: string, action?: { label: string; href: string }): Html =>
  html`<div class="title">
    <div>
      <h1>${title}</h1>
      <p class="dim">${line}</p>
    </div>
    ${action && html`<a class="button main" href="${action.href}">${action.label}</a>`}
  </div>`;

export interface Page {
  title: string;
  accent?: string;
  nav?: Html;
  body: Html;
}

export const page = ({ title, accent = COLOUR.cyan, nav, body }: Page): Html =>
  html`<!doctype html>
    <html lang="en" style="--accent:${accent}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="${COLOUR.ink}" />
        <title>${title} · Five Quarters</title>
        <link rel="icon" href="${icon(accent)}" />
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <header>
          <a class="brand" href="/">${raw(LOGO)} Five Quarters</a>
          <a class="button" href="/">Arcade</a>
        </header>
        ${nav}
        <main>${body}</main>
        <footer>
          The server plays every run again and keeps only the score that it works out. That proves that a run
          obeyed the rules, not that a person played it unaided. Days and weeks change at midnight UTC.
        </footer>
      </body>
    </html>`;

export const troublePage = (message: string): Html =>
  page({
    title: "Tilt",
    accent: COLOUR.red,
    body: heading("Tilt", message, { label: "Scores", href: SCORES.home }),
  });
