// The figures sit inside the paddle, where the player's eyes already are.
import { scoreText } from "../../../core/format.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { TAU } from "../../../core/trig.ts";
import { scoreOf } from "../rules/index.ts";
import { againstClock, type Power, type State } from "../rules/state.ts";
import { CENTRE, POWER_TICKS } from "../rules/tuning.ts";
import { drawItem, ITEM_LOOKS } from "./items.ts";

const TOP = -TAU / 4;
const small = { size: 8, colour: COLOUR.dim, align: "center" } as const;

/** Each with a ring for the time that it has left. */
function drawPowers(pen: Pen, powers: [Power, number][]): void {
  const gap = Math.min(20, 54 / powers.length);
  for (const [index, [power, ticks]] of powers.entries()) {
    const x = (index - (powers.length - 1) / 2) * gap;
    pen.at(x, -21, 0, () => drawItem(pen, 0, 0, power), 0.6);
    pen.arc(x, -21, 9, TOP, TOP + (TAU * ticks) / POWER_TICKS[power], {
      stroke: ITEM_LOOKS[power].colour,
      width: 1.8,
    });
  }
}

export function drawHub(pen: Pen, state: State): void {
  const timed = againstClock(state.options);
  const powers = Object.entries(state.powers) as [Power, number][];
  const score = scoreText(scoreOf(state), timed);
  pen.at(CENTRE.x, CENTRE.y, 0, () => {
    if (powers.length > 0) drawPowers(pen, powers);
    else if (!state.custom) pen.text(`LEVEL ${state.level}`, 0, -18, small);
    // A running clock is set from its left, or it would jitter as its digits change width.
    if (timed) pen.text(score, -31, 0, { size: 13, colour: COLOUR.text });
    else
      pen.text(score, 0, 0, { size: Math.min(16, 96 / score.length), colour: COLOUR.text, align: "center" });
    for (let life = 0; life < state.lives && !timed; life++)
      pen.circle((life - (state.lives - 1) / 2) * 9, 16, 2.8, { fill: COLOUR.gold });
    pen.text(`${state.blocksLeft} LEFT`, 0, timed ? 18 : 28, { ...small, size: 7 });
  });
}
