import { html } from "hono/html";
import { grouped } from "../../core/format.ts";
import { playersOn } from "../boards/bands.ts";
import { rowsOn } from "../boards/charts.ts";
import type { Chart } from "../boards/contest.ts";
import { PAGE_ROWS } from "../boards/entries.ts";
import { notFound } from "../denial.ts";
import type { Services } from "../services.ts";
import type { Html } from "./layout.ts";
import { chartTable, counted, empty, pager } from "./tables.ts";

interface ChartSection {
  chart: Chart;
  page: number;
  link: (page: number) => string;
  raceable: boolean;
  whenEmpty: string;
}

/** One page of a chart, with the way to the others. */
export async function chartSection(
  { db, now }: Services,
  { chart, page, link, raceable, whenEmpty }: ChartSection,
): Promise<Awaited<Html>> {
  const [players, rows] = await Promise.all([
    playersOn(db, chart.key),
    rowsOn(db, chart, { offset: (page - 1) * PAGE_ROWS, limit: PAGE_ROWS }, now()),
  ]);
  if (rows.length === 0)
    return page > 1 ? notFound("page") : html`<div class="panel">${empty(whenEmpty)}</div>`;
  const pages = Math.ceil(players / PAGE_ROWS);
  const summary = `${counted(players, "player")}${pages > 1 ? ` · page ${grouped(page)} of ${grouped(pages)}` : ""}`;
  return html`<div class="panel">${chartTable(rows, raceable)}</div>
    ${pager(page, page < pages, summary, link)}`;
}
