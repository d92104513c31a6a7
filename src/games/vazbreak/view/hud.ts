import { grouped } from "../../../core/format.ts";
import { clamp } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { drawReadout, drawTimer } from "../../../core/scenery.ts";
import { seconds } from "../../../core/time.ts";
import { CAMPAIGN } from "../levels/campaign.ts";
import { multiplierOf } from "../rules/breaking.ts";
import { PICKUP_IDS, PICKUPS } from "../rules/pickup-kinds.ts";
import { has, isRemix, type State } from "../rules/state.ts";
import { CLEAR_BONUS, COMBO, FIELD } from "../rules/tuning.ts";
import { PICKUP_LOOKS } from "./pickups.ts";

const READOUT_Y = 589;
/** Below the blocks, and above where the arcade shows a newcomer the controls. */
const BANNER_Y = 382;
export const COMBO_Y = 392;
const TIMER = { y: 8, step: 84, most: 9 };
const TITLE_TICKS = seconds(4.5);
const FADE_TICKS = 15;

function drawBanner(
  pen: Pen,
  title: string,
  line: string,
  colour: string,
  age: number,
  lasts = Infinity,
): void {
  const alpha = clamp(Math.min(age, lasts - age) / FADE_TICKS, 0, 1);
  const y = BANNER_Y + (pen.calm ? 0 : 12 * (1 - Math.min(1, age / FADE_TICKS)) ** 2);
  pen.text(title.toUpperCase(), FIELD.middle, y, {
    size: title.length > 24 ? 18 : 32,
    colour,
    align: "center",
    alpha,
  });
  pen.text(line, FIELD.middle, y + 33, { size: 15, colour: COLOUR.text, align: "center", alpha });
}

function drawCombo(pen: Pen, multiplier: number, combo: number): void {
  const colour = multiplier === COMBO.most ? COLOUR.red : COLOUR.gold;
  pen.text(`x${multiplier}`, FIELD.middle, COMBO_Y, {
    size: 22 + 3 * multiplier,
    colour,
    align: "center",
  });
  for (let i = 0; i < COMBO.step; i++) {
    const lit = multiplier === COMBO.most || i < combo % COMBO.step;
    pen.rect(FIELD.middle + (i - COMBO.step / 2) * 20 + 2, COMBO_Y + 28, 16, 4, {
      fill: colour,
      alpha: lit ? 1 : 0.2,
    });
  }
}

/** The words in the middle of the field. They go under the ball, which they must never hide. */
export function drawNews(pen: Pen, state: State, time: number): void {
  const { phase, wall, paddles } = state;
  const age = time - state.phaseAt;
  if (phase === "cleared") drawBanner(pen, "Wall cleared", `+${CLEAR_BONUS}`, COLOUR.green, age);
  else if (phase === "won") drawBanner(pen, "You win", `+${CLEAR_BONUS}`, COLOUR.gold, age);
  else if (phase === "lost") drawBanner(pen, "Game over", "", COLOUR.red, age);
  else if (phase === "missed")
    drawBanner(pen, "Miss", paddles === 1 ? "Last paddle" : `${paddles} paddles left`, COLOUR.red, age);
  else if (phase === "demo") return;
  else if (multiplierOf(state) > 1) drawCombo(pen, multiplierOf(state), state.combo);
  else if (time - state.round.began < TITLE_TICKS) {
    const lesson = isRemix(state) && !state.custom ? CAMPAIGN[state.level - 1]!.lesson : "";
    drawBanner(
      pen,
      wall.name || `Level ${state.level}`,
      lesson,
      COLOUR.white,
      time - state.round.began,
      TITLE_TICKS,
    );
  }
}

export function drawHud(pen: Pen, state: State): void {
  drawReadout(pen, 40, READOUT_Y, "SCORE", grouped(state.score));
  drawReadout(pen, 360, READOUT_Y, "LEVEL", `${state.level}`);
  drawReadout(pen, 668, READOUT_Y, "PADDLES", `${state.paddles}`);
  const active = PICKUP_IDS.filter((id) => has(state, id)).slice(0, TIMER.most);
  for (const [index, id] of active.entries()) {
    const { name, lasts } = PICKUPS[id];
    const left = state.options.always === id ? 1 : (state.powers[id]! - state.tick) / lasts;
    drawTimer(
      pen,
      FIELD.left + 2 + index * TIMER.step,
      TIMER.y,
      name.toUpperCase(),
      PICKUP_LOOKS[id].colour,
      left,
    );
  }
}
