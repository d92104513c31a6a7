// Three ghosts creep up on Vaz as he sniffs a daisy. He sneezes their sheets off.
import { COLOUR } from "../../../../core/palette.ts";
import type { Pen } from "../../../../core/pen.ts";
import { DOWN, LEFT, RIGHT } from "../../rules/grid.ts";
import type { GhostColour } from "../../rules/state.ts";
import { drawFood } from "../foods.ts";
import { GHOSTS } from "../ghosts.ts";
import { chomping, during, FLOOR, ghost, say, type Scene, spray, track, vaz, ZOOM } from "./theatre.ts";

const SNEEZE = 5;
const NOTICE = 6.3;
const FLEE = 7.3;
const HEIGHT = FLOOR - 100;

function drawUndressed(pen: Pen, t: number, colour: GhostColour): void {
  const step = t > FLEE ? 5 * Math.sin(t * 28) : 0;
  const bone = { stroke: COLOUR.text, width: 1.3 };
  for (const side of [-1, 1]) {
    const knee = { x: t > NOTICE ? side : 4 * side, y: 25 };
    const foot = { x: 4 * side + side * step, y: 31 };
    pen.polyline([{ x: 4 * side, y: 18 }, knee, foot, { x: foot.x + 3 * side, y: 31 }], bone);
  }
  pen.line(0, 3, 0, 12, bone);
  pen.path("M-8 11H8L10 21H2L0 17L-2 21H-10Z", { fill: COLOUR.white });
  pen.path("M-5 14h.1M0 13h.1M5 14h.1M-6 18.5h.1M6 18.5h.1", { stroke: GHOSTS[colour].shade, width: 2.8 });
  pen.path(t > NOTICE ? "M2 17L-8 9L0 5L8 9L-2 17" : "M-12-1L-8 7L0 5L8 7L12-1", bone);
  ghost(pen, 0, colour, "eyes", t > FLEE ? LEFT : t > NOTICE - 0.4 ? DOWN : RIGHT);
  if (t > NOTICE) pen.path("M-11 2h3M8 2h3", { stroke: COLOUR.red, width: 2.5 });
}

function draw(pen: Pen, t: number): void {
  const sway = during(t, 1.5, 3) ? -0.15 * Math.abs(Math.sin(t * 6.3)) : 0.04 * Math.sin(t * 3);
  pen.at(
    660,
    FLOOR,
    sway,
    () => {
      pen.line(0, 0, 0, -18, { stroke: "#4fd65a" });
      drawFood(pen, 0, -29, "daisy");
    },
    ZOOM,
  );

  for (const [index, colour] of (["red", "green", "blue"] as const).entries()) {
    const x =
      track(t, 1, -60, 1.5, 110, 1.9, 110, 2.4, 250, 2.7, 250, 3.2, 370, FLEE, 370, 8.9, -120) - 115 * index;
    if (t < SNEEZE) {
      const hop = 14 * Math.abs(Math.sin(t * 7 + index)) * track(t, 3, 1, 3.3, 0);
      pen.at(
        x,
        HEIGHT + 20 - hop,
        track(t, 3.3, 0.15, 4.8, -0.2),
        () => ghost(pen, t, colour, t > 4.3 ? "blinking" : "normal", RIGHT),
        ZOOM,
      );
      continue;
    }
    const flown = t - SNEEZE;
    pen.at(x, HEIGHT, 0, () => drawUndressed(pen, t, colour), ZOOM);
    pen.at(
      x - 480 * flown,
      HEIGHT - (130 + 70 * index) * flown,
      -7 * flown,
      () => ghost(pen, t, colour, "sheet", RIGHT),
      ZOOM,
    );
  }

  const x = track(t, 0, -80, 1.4, 570, 3, 570, 3.4, 540, SNEEZE, 540, 5.2, 730, 6.5, 560);
  const swell = track(t, 3, 1, 3.5, 1.25, 3.9, 1.15, 4.9, 1.75, 5.1, 0.8, 5.6, 1);
  const tilt = track(t, 3, 0, 3.5, 0.3, 3.9, 0.15, 4.9, 0.6, 5.05, -0.3, 5.8, 0);
  const mouth = t < 1.4 ? chomping(t) : during(t, 3, 5.5) ? 3 : t > FLEE ? chomping(t) : 0;
  const eye = during(t, 1.5, 5.7) || t > FLEE ? "shut" : "open";
  pen.at(
    x,
    HEIGHT + 5 * Math.sin(t * 4),
    tilt,
    () => vaz(pen, mouth, eye, t < 3 ? RIGHT : LEFT),
    ZOOM * swell,
  );
  spray(pen, t - SNEEZE, 500, HEIGHT, Math.PI, 0.35, COLOUR.cyan);

  say(pen, t, 1.6, 1.2, "SNIFF, SNIFF", 600, 270, 18);
  say(pen, t, 3, 0.9, "AH...", 540, 250);
  say(pen, t, 4, 0.9, "AAAAH...", 540, 220, 34);
  say(pen, t, SNEEZE, 0.9, "CHOO!", 400, 220, 72);
  say(pen, t, NOTICE + 0.1, 1, "EEK!", 255, 290, 30);
  say(pen, t, FLEE + 0.2, 1.5, "NICE PANTS.", 560, 270);
}

export const blessYou: Scene = {
  title: "BLESS YOU",
  music:
    "C5 E5 G5 E5 A5 G5 E5 G5 | A3 . C4 . E4 . Eb4 . | A3 . C4 . E4 . F4 . | G4 - A4 - . . . . | B4 - C5 - D5 - Eb5 - | . . . . . . . . | . . . B5 C6 . . . | G5 F5 E5 D5 F5 E5 D5 B4 | C5 . G4 . C5 - . .",
  draw,
};
