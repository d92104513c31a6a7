// Vaz pulls a gun on a demon, and out pops a flag. The demon laughs too soon, and loses its horns to him.
import { COLOUR } from "../../../../core/palette.ts";
import type { Pen } from "../../../../core/pen.ts";
import { LEFT, RIGHT } from "../../rules/grid.ts";
import { drawFood } from "../foods.ts";
import { paintHorns } from "../ghosts.ts";
import { chomping, during, FLOOR, ghost, say, type Scene, spray, track, vaz, ZOOM } from "./theatre.ts";

const DRAW = 2;
const FLAG = 3;
const PUNCH = 5;
const CROWNED = 7;
const CHASE = 7.7;
const HEIGHT = FLOOR - 90;
const MUZZLE = 27;

function drawGun(pen: Pen, t: number): void {
  if (during(t, FLAG, PUNCH)) {
    const pole = track(t, FLAG, 0, FLAG + 0.1, 32);
    pen.line(MUZZLE, 4, MUZZLE + pole, 4, { stroke: COLOUR.text, width: 1 });
    pen.at(
      MUZZLE + 5,
      4,
      0,
      () => {
        pen.rect(0, 0, 26, 14, { fill: COLOUR.white });
        pen.text("bang", 13, 7, { size: 8, colour: COLOUR.red, align: "center" });
      },
      1,
      track(t, FLAG + 0.2, 0.01, FLAG + 0.5, 1),
    );
  }
  if (during(t, PUNCH, 6.3)) {
    const reach = track(t, PUNCH, 10, PUNCH + 0.08, 75, 5.4, 50, 5.6, 60, 6.3, 0);
    const coils = Array.from({ length: 13 }, (_, i) => ({
      x: MUZZLE + (reach * i) / 12,
      y: 4 + 4 * Math.sin((i * Math.PI) / 2),
    }));
    pen.polyline(coils, { stroke: COLOUR.text, width: 1.2 });
    pen.at(MUZZLE + reach, 4, 0, () => {
      pen.path("M3-5Q4-13 10-10Q22-12 22 0Q22 11 10 9Q4 9 3 5Z", { fill: COLOUR.red });
      pen.path("M1-5V5M8-5Q12-3 14-6", { stroke: COLOUR.white });
    });
  }
  pen.at(15, 8, track(t, DRAW, -9, DRAW + 0.4, 0), () => drawFood(pen, 0, 0, "blaster"), 0.9);
}

function draw(pen: Pen, t: number): void {
  const laugh = during(t, 3.7, PUNCH) ? Math.sin(t * 17) : 0;
  const demonX = track(
    t,
    0,
    1150,
    1.5,
    540,
    DRAW,
    540,
    2.3,
    620,
    3.7,
    620,
    4.8,
    500,
    PUNCH,
    500,
    5.4,
    660,
    CHASE,
    660,
    8.4,
    950,
  );
  const size = ZOOM * track(t, PUNCH, 2, 5.8, 0.7);
  const angle = 0.15 * laugh + track(t, PUNCH, 0, 5.8, 4 * Math.PI);
  pen.at(
    demonX,
    HEIGHT - track(t, PUNCH, 30, 5.3, 130, 5.9, -50) + 8 * laugh,
    angle,
    () => ghost(pen, t, "red", t < PUNCH ? "demonic" : "scared", t < CHASE ? LEFT : RIGHT),
    size,
  );

  const x =
    track(t, 0, 860, 1.2, 170, 1.6, 190, CHASE, 190, 9, 930) +
    (during(t, 3.5, PUNCH) ? 2 * Math.sin(t * 50) : 0);
  const y = HEIGHT + 4 * Math.sin(t * 4);
  pen.at(
    x,
    y,
    track(t, PUNCH, 0, 5.1, -0.15, 5.5, 0),
    () => {
      vaz(
        pen,
        t < 1.3 || t > CROWNED ? chomping(t) : during(t, FLAG, PUNCH) ? 2 : 0,
        during(t, 2.5, 3.2) ? "shut" : "open",
        t < 1.4 ? LEFT : RIGHT,
      );
      if (during(t, DRAW, CROWNED)) drawGun(pen, t);
    },
    ZOOM,
  );

  if (t > PUNCH) {
    const flight = Math.min(1, (t - PUNCH) / (CROWNED - PUNCH));
    const hornsY = y - 8 - 900 * flight * (1 - flight);
    pen.at(
      500 + (x - 503) * flight,
      hornsY,
      6 * Math.PI * flight,
      () => paintHorns(pen),
      ZOOM * (2 - flight),
    );
  }
  spray(pen, t - PUNCH, 470, HEIGHT, -0.5, 2.5, COLOUR.gold);
  say(pen, t, 1.2, 0.8, "GRRR!", 560, 180, 34);
  say(pen, t, DRAW + 0.1, 0.8, "FREEZE!", 220, 280);
  say(pen, t, 3.7, 1.25, "HA HA HA!", 560, 170 + 6 * laugh, 36);
  say(pen, t, PUNCH, 0.8, "POW!", 400, 220, 72);
  say(pen, t, 6.2, 1.2, "MUMMY?", 660, 350, 16);
  say(pen, t, CROWNED + 0.1, 0.9, "GRRR!", 220, 260, 34);
}

export const stickUp: Scene = {
  title: "THE STICK-UP",
  music:
    "D4 F4 D4 F4 D4 G#4 D4 G#4 | D3 - - C#3 D3 - . . | A4 D5 A4 D5 A4 - - - | . . . . . . A3 F3 | A3 F3 G#3 E3 G3 Eb3 F#3 D3 | . . . . . . . . | D6 C6 Bb5 A5 G5 F5 E5 Eb5 | D5 - . . D4 F#4 A4 D5 | F#5 D5 A5 F#5 D6 - . .",
  draw,
};
