// The info bar: a score card for each seat, either side of the match's score.
import { clock } from "../../../core/format.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { isMatchPoint, ticksLeft } from "../rules/match.ts";
import { returnsAt } from "../rules/spawning.ts";
import { bulletsLeft, magazineOf, fullShields } from "../rules/specs.ts";
import type { Ship, State } from "../rules/state.ts";
import { CENTRE, FIELD, PICKUP } from "../rules/tuning.ts";
import { colourOf, drawBadge, SEATS } from "./livery.ts";
import { drawPowerIcon, POWER_LOOKS } from "./powers.ts";

const TOP = FIELD.height;

/** A seat's name, cut to the nine characters that a card has room for. */
export const nameOf = (names: readonly string[], seat: number): string =>
  (names[seat] || SEATS[seat]!.name).toUpperCase().replace(/^(.{8}).{2,}$/u, "$1.");

/** `lit` of `count` cells, across `width`. */
function drawCells(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  lit: number,
  count: number,
  colour: string,
): void {
  const pitch = Math.min(width / count, 3 * height);
  pen.sprite(
    `cells ${width} ${height} ${lit} ${count} ${colour}`,
    x + width / 2,
    y,
    { x: width / 2, y: height / 2 },
    () => {
      for (let i = 0; i < count; i++)
        pen.rect(
          i * pitch - width / 2,
          -height / 2,
          pitch * 0.78,
          height,
          { fill: i < lit ? colour : COLOUR.line },
          1,
        );
    },
  );
}

function drawGauges(pen: Pen, state: State, ship: Ship, x: number, y: number, width: number): void {
  const colour = colourOf(ship.seat);
  if (!ship.alive && !state.over) {
    const wait = Math.ceil((returnsAt(state, ship) - state.tick) / TICKS_PER_SECOND);
    pen.text(`BACK IN ${wait}`, x, y, { size: 8, colour });
  } else
    drawCells(pen, x, y, width, 7, ship.shields, Math.max(ship.shields, fullShields(state, ship)), colour);
  drawCells(pen, x, y + 8, width, 3.5, bulletsLeft(state, ship), magazineOf(state, ship), COLOUR.text);
}

function drawPower(pen: Pen, state: State, { power, powerUntil }: Ship, x: number): void {
  if (!power) return;
  drawPowerIcon(pen, power, x, TOP + 10);
  pen.rect(x - 7, TOP + 18, (14 * (powerUntil - state.tick)) / PICKUP.lasts, 2, {
    fill: POWER_LOOKS[power].colour,
  });
}

function drawWideCard(pen: Pen, state: State, ship: Ship, names: readonly string[]): void {
  const x = ship.seat === 0 ? 12 : 392;
  const colour = colourOf(ship.seat);
  drawBadge(pen, ship.seat, x + 4, TOP + 13, 3.6, colour);
  pen.text(nameOf(names, ship.seat), x + 14, TOP + 13, { size: 11, colour });
  drawGauges(pen, state, ship, x + 116, TOP + 10, 96);
  drawPower(pen, state, ship, x + 226);
  const record = `KILLS ${ship.kills}   DEFEATS ${ship.defeats}   SUICIDES ${ship.suicides}`;
  pen.text(record, x, TOP + 31, { size: 10, colour: COLOUR.dim });
}

function drawNarrowCard(pen: Pen, state: State, ship: Ship, names: readonly string[]): void {
  const x = [6, 144, 364, 502][ship.seat]!;
  const colour = colourOf(ship.seat);
  drawBadge(pen, ship.seat, x + 11, TOP + 9, 3.2, colour);
  pen.text(String(ship.points), x + 11, TOP + 26, { size: 14, colour: COLOUR.text, align: "center" });
  pen.text(nameOf(names, ship.seat), x + 29, TOP + 7, { size: 8, colour });
  drawGauges(pen, state, ship, x + 29, TOP + 17, 80);
  drawPower(pen, state, ship, x + 122);
  pen.text(`K ${ship.kills}  D ${ship.defeats}  S ${ship.suicides}`, x + 29, TOP + 34, {
    size: 8,
    colour: COLOUR.dim,
  });
}

export function goalOf(state: State): string {
  const { ending, points } = state.options;
  if (ending === "timed") return clock(Math.max(0, ticksLeft(state)) + TICKS_PER_SECOND - 1);
  return ending === "points" ? `FIRST TO ${points}` : "ENDLESS";
}

export function drawBar(pen: Pen, state: State, names: readonly string[]): void {
  const { ships, options } = state;
  pen.rect(0, TOP, FIELD.width, FIELD.bar, { fill: COLOUR.panel });
  if (state.demo) {
    pen.text("PRESS THE SPACEBAR TO BEGIN", CENTRE.x, TOP + 20, {
      size: 13,
      colour: COLOUR.white,
      align: "center",
    });
    return;
  }
  for (const ship of ships) (ships.length === 2 ? drawWideCard : drawNarrowCard)(pen, state, ship, names);

  const twoSides = ships.length === 2 || options.teams;
  const score = `${ships[0]!.points} : ${ships.at(-1)!.points}`;
  if (twoSides)
    pen.text(score, CENTRE.x, TOP + 15, {
      size: ships.length === 2 ? 20 : 16,
      colour: COLOUR.text,
      align: "center",
    });
  const tense = isMatchPoint(state) && !state.over;
  pen.text(tense ? "MATCH POINT" : goalOf(state), CENTRE.x, TOP + (twoSides ? 33 : 20), {
    size: options.ending === "timed" ? (twoSides ? 10 : 16) : 8,
    colour: tense ? COLOUR.orange : COLOUR.dim,
    align: "center",
  });
}
