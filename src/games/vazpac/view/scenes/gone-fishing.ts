// A ghost fishes for Vaz with a slice of cake. Vaz takes the cake, the line, the ghost and the boat.
import { COLOUR } from "../../../../core/palette.ts";
import type { Pen } from "../../../../core/pen.ts";
import { DOWN, LEFT, UP } from "../../rules/grid.ts";
import { drawFood } from "../foods.ts";
import { chomping, during, ghost, say, type Scene, spray, track, vaz, ZOOM } from "./theatre.ts";

const BITE = 3;
const YANK = 5;
const GULP = { ghost: 5.5, boat: 6.5 };
const BURP = 7;
const SURFACE = 215;
const HOOK = { x: 360, y: 390 };
const WAVES = `M-80 ${SURFACE}${"q20 12 40 0q20-12 40 0".repeat(12)}`;

function draw(pen: Pen, t: number): void {
  const tug = during(t, BITE + 0.3, YANK) ? Math.sin((t - BITE - 0.3) * 11) : 0;
  const x = track(t, 0.3, -90, 1.6, 270, 2, 240, 2.3, 275, 2.8, 200, BITE, 330, 8, 330, 9, 300) + 22 * tug;
  const y = HOOK.y + 5 * Math.sin(t * 4) - 26 * tug;
  const mouthX = x + 34;

  if (t < GULP.ghost) {
    const dragged = track(t, YANK, 0, GULP.ghost, 1);
    const angler = { x: 560 + (mouthX - 560) * dragged, y: SURFACE - 62 + (y - SURFACE + 62) * dragged };
    const tip = {
      x: angler.x - 190 * (1 - dragged),
      y: angler.y + track(t, BITE, -40, BITE + 0.3, 15) - 20 * tug,
    };
    const end =
      t < BITE ? { x: HOOK.x, y: track(t, 0, 130, 1, HOOK.y) + 6 * Math.sin(t * 5) } : { x: mouthX, y };
    pen.line(tip.x, tip.y, end.x, end.y, { stroke: COLOUR.dim });
    pen.line(angler.x - 20, angler.y + 20, tip.x, tip.y, { stroke: "#d9925a", width: 5 });
    if (t < BITE) pen.at(end.x, end.y, 0.2 * Math.sin(t * 3), () => drawFood(pen, 0, 0, "cake"), 2.2);
    const angle = 0.3 * tug - 5 * dragged;
    pen.at(
      angler.x,
      angler.y,
      angle,
      () => ghost(pen, t, "green", t > 4.3 ? "scared" : "normal", t < 1 ? LEFT : DOWN),
      ZOOM * (1 - 0.6 * dragged),
    );
  }
  if (t < GULP.boat) {
    const sunk = track(t, 6, 0, GULP.boat, 1);
    const [boatX, boatY] = [560 + (mouthX - 560) * sunk, SURFACE - 4 + (y - SURFACE) * sunk];
    if (t >= GULP.ghost) pen.line(mouthX, y, boatX, boatY, { stroke: COLOUR.dim });
    pen.at(
      boatX,
      boatY,
      0.05 * Math.sin(t * 3) + 0.12 * tug - 1.2 * sunk,
      () => {
        pen.path("M-34-9H32Q27 8 14 8H-16Q-28 6-34-9", { fill: "#a85c2c" });
        pen.path("M-32-8H31M-27-1H27", { stroke: "#f4c87a", width: 1 });
      },
      ZOOM * (1 - 0.7 * sunk),
    );
  }
  pen.at((t * 40) % 80, 0, 0, () => pen.path(WAVES, { stroke: COLOUR.cyan, width: 3, glow: 1 }));
  spray(pen, t - YANK - 0.1, 500, SURFACE, -Math.PI / 2, 0.7, COLOUR.cyan);

  const girth = track(t, GULP.ghost, 1, 5.7, 1.35, GULP.boat, 1.35, 6.7, 2, BURP, 2, 7.6, 1.15);
  const gaping =
    during(t, 2.6, BITE) || during(t, YANK, GULP.ghost) || during(t, 6, GULP.boat) || during(t, BURP, 7.6);
  const mouth = gaping ? 3 : t < 1.6 ? chomping(t) : 0;
  pen.at(
    x,
    y,
    -0.3 * tug,
    () => vaz(pen, mouth, during(t, BITE, YANK) || t > GULP.boat ? "shut" : "open"),
    ZOOM * girth,
  );

  if (t > BURP) {
    pen.at(
      track(t, BURP, 420, 8, 590),
      track(t, BURP, y, 9, 260),
      0.2 * Math.sin(t * 5),
      () => {
        pen.circle(0, -3, 15, { fill: `${COLOUR.cyan}22`, stroke: COLOUR.cyan, width: 0.8 });
        ghost(pen, 0, "green", "eyes", t < 8 ? LEFT : UP);
      },
      ZOOM * track(t, BURP, 0.2, 7.4, 1),
    );
  }
  say(pen, t, 1.1, 1.4, "HEH HEH.", 680, 130, 18);
  say(pen, t, 1.8, 0.8, "?", 240, 300, 36);
  say(pen, t, BITE + 0.1, 1.1, "GOT ONE!", 690, 130);
  say(pen, t, 4.3, 0.7, "UH-OH.", 690, 130);
  say(pen, t, 5.5, 0.9, "SLURP", 190, 290);
  say(pen, t, BURP, 0.9, "BURP!", 590, 440, 60);
  say(pen, t, 8, 1, "IT WAS THIS BIG!", 590, 160, 20);
}

export const goneFishing: Scene = {
  title: "GONE FISHING",
  music:
    "F4 - A4 C5 - A4 D5 C5 | A4 - F4 G4 - A4 F4 - | E3 . F3 . E3 F3 E3 F3 | A4 D4 A4 D4 Bb4 Eb4 Bb4 Eb4 | B4 E4 B4 E4 C5 F4 C#5 D5 | . . . . . . . . | . . . . . . . . | . . . . . . C5 Bb4 | A4 F4 G4 E4 F4 - . .",
  draw,
};
