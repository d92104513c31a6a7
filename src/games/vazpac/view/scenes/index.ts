import { COLOUR } from "../../../../core/palette.ts";
import type { Pen } from "../../../../core/pen.ts";
import { TICKS_PER_SECOND } from "../../../../core/time.ts";
import { sceneBefore } from "../../rules/pace.ts";
import type { State } from "../../rules/state.ts";
import { blessYou } from "./bless-you.ts";
import { goneFishing } from "./gone-fishing.ts";
import { stickUp } from "./stick-up.ts";
import { FLOOR } from "./theatre.ts";

export const SCENES = [blessYou, stickUp, goneFishing];

function drawSeabed(pen: Pen, title: string): void {
  pen.light(400, 340, 480, "#1c44a8", 0.55);
  if (!pen.contrast) {
    for (const [index, x] of [22, 55, 92, 715, 752, 782].entries()) {
      const weed = `M${x} ${FLOOR}${"q14-15 0-30t0-30".repeat(1 + ((index * 5) % 3))}`;
      pen.path(weed, { stroke: COLOUR.green, width: 7, alpha: 0.2 });
    }
  }
  pen.rect(-9, FLOOR, 818, 140, {
    fill: { colours: ["#14307a", COLOUR.ink], along: [0, FLOOR, 0, 580] },
    stroke: COLOUR.blue,
    glow: 1,
  });
  pen.text(title, 400, 44, { size: 26, colour: COLOUR.gold, align: "center" });
  pen.text("STEER OR FIRE TO SKIP", 400, 572, { size: 11, colour: COLOUR.dim, align: "center" });
}

export function drawScene(pen: Pen, { level, clock }: State, blend: number): void {
  const scene = SCENES[sceneBefore(level)!]!;
  pen.backdrop(scene.title, () => drawSeabed(pen, scene.title));
  scene.draw(pen, (clock + blend) / TICKS_PER_SECOND);
  pen.effects();
}
