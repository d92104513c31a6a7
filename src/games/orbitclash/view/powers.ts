import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { TAU } from "../../../core/trig.ts";
import { isArmed } from "../rules/mines.ts";
import { pickupPlace } from "../rules/pickups.ts";
import type { Power, State } from "../rules/state.ts";
import { MINE, PICKUP } from "../rules/tuning.ts";
import { colourOf, drawBadge } from "./livery.ts";

export const POWER_LOOKS: Readonly<Record<Power, { colour: string; icon: string }>> = {
  shield: { colour: COLOUR.green, icon: "M0-5.5L4.5-4Q4.5 3 0 5.5Q-4.5 3-4.5-4ZM0-2V2M-2 0H2" },
  spread: { colour: COLOUR.orange, icon: "M0 5V-5.5M-1.5 3L-5-3.5M1.5 3L5-3.5" },
  mine: {
    colour: "#ff8ad8",
    icon: "M-2.5 0A2.5 2.5 0 0 0 2.5 0A2.5 2.5 0 0 0-2.5 0M-4-4L-2-2M4-4L2-2M-4 4L-2 2M4 4L2 2",
  },
  boost: { colour: COLOUR.cyan, icon: "M-4.5-4L-.5 0L-4.5 4M1-4L5 0L1 4" },
  homing: { colour: COLOUR.violet, icon: "M-4 5Q-5-3 4-3M1.5-5.5L4.5-3L1.5 0" },
  lance: { colour: COLOUR.text, icon: "M2-6L-3.5 1H3.5L-2 6" },
};

const GROWING = 20; // ticks
const FADING = 120; // ticks

export function drawPowerIcon(pen: Pen, power: Power, x: number, y: number): void {
  const { colour, icon } = POWER_LOOKS[power];
  pen.sprite(`icon ${power}`, x, y, 8, () => pen.path(icon, { stroke: colour, width: 1.5 }));
}

export function drawPickups(pen: Pen, state: State, time: number): void {
  for (const pickup of state.pickups) {
    const { x, y } = pickupPlace(state, pickup, time);
    const { colour } = POWER_LOOKS[pickup.power];
    const age = time - pickup.since;
    pen.fade(Math.min(age / GROWING, 0.3 + (PICKUP.life - age) / FADING), () => {
      pen.sprite(`pickup ${colour}`, x, y, 26, () => {
        pen.light(0, 0, 26, colour, 0.5);
        pen.circle(0, 0, PICKUP.radius, { fill: COLOUR.panel, stroke: colour, width: 1.2 });
      });
      const left = (TAU * (PICKUP.life - age)) / PICKUP.life;
      pen.arc(x, y, PICKUP.radius + 3.5, -TAU / 4, left - TAU / 4, { stroke: colour, width: 1, alpha: 0.6 });
      drawPowerIcon(pen, pickup.power, x, y);
    });
  }
}

export function drawMines(pen: Pen, state: State, time: number): void {
  for (const mine of state.mines) {
    const colour = colourOf(mine.seat);
    const armed = isArmed(state, mine);
    pen.fade(armed ? 0.4 + (mine.laidAt + MINE.life - time) / FADING : 0.6, () =>
      pen.sprite(`mine ${mine.seat} ${armed}`, mine.x, mine.y, MINE.trigger + 2, () => {
        if (armed)
          pen.circle(0, 0, MINE.trigger, {
            fill: `${colour}20`,
            stroke: colour,
            width: 0.8,
            dash: [2, 4],
            alpha: 0.7,
          });
        pen.path("M-9 0H9M0-9V9M-6-6L6 6M-6 6L6-6", { stroke: colour, width: 1.4 });
        pen.circle(0, 0, MINE.radius - 0.5, { fill: COLOUR.ink, stroke: colour, width: 1.4 });
        drawBadge(pen, mine.seat, 0, 0, 2.2, COLOUR.white);
      }),
    );
  }
}
