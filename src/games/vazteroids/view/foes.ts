import { COLOUR } from "../../../core/palette.ts";
import { seconds } from "../../../core/time.ts";
import { isAngry } from "../rules/mothership.ts";
import { outlineOf } from "../rules/outlines.ts";
import { bearing, nearestShip } from "../rules/space.ts";
import type { Target } from "../rules/state.ts";
import { COMET, SCREEN, TARGETS } from "../rules/tuning.ts";
import { TINT } from "./colours.ts";
import { progress, type Scene, throb } from "./scene.ts";

const HULL = "#1d1238";
/** The mothership's eye swells for this long before each volley. */
const WIND_UP = seconds(0.8);

function drawUfo({ pen, time }: Scene, ufo: Target): void {
  const colour = TINT[ufo.kind];
  const { radius } = ufo;
  const unit = radius / 10;
  pen.sprite(ufo.kind, 0, 0, radius + 22, () => {
    pen.light(0, 3 * unit, radius * 1.3, colour, 0.45);
    pen.polygon(outlineOf(ufo), { fill: HULL, stroke: colour, width: 1.8, glow: 1 });
    pen.at(
      0,
      0,
      0,
      () => pen.path("M-5-2-3-5 0-6 3-5 5-2z", { fill: `${colour}70`, stroke: colour, width: 0.5 }),
      unit,
    );
  });
  // Lamps that run round its rim.
  for (let i = 0; i < 4; i++) {
    const turn = (((pen.calm ? 0.5 : time / 22) + i) % 4) * (Math.PI / 4);
    pen.circle(Math.cos(turn) * 7.5 * unit, unit, Math.sin(turn) * (0.8 + 0.35 * unit), {
      fill: COLOUR.white,
    });
  }
}

function drawComet({ pen }: Scene): void {
  const { radius } = TARGETS.comet;
  pen.light(0, 0, 44, TINT.comet, 0.8);
  pen.circle(0, 0, radius - 1, { fill: COLOUR.white, stroke: TINT.comet, width: 3, glow: 1 });
}

/** The lane that a comet is about to take, and then its tail. Neither wraps. */
export function drawLane(scene: Scene, comet: Target): void {
  const { pen, lag, time } = scene;
  const { radius } = comet;
  const colour = TINT.comet;
  pen.at(comet.x - comet.dx * lag, comet.y - comet.dy * lag, comet.angle, () => {
    const warned = progress(scene, comet.wakes - COMET.warning, COMET.warning);
    pen.rect(-radius, -1.2 * SCREEN.width, 2 * radius, 1.2 * SCREEN.width, {
      fill: colour,
      alpha: 0.05 + 0.1 * warned,
    });
    for (let y = 40 + (pen.calm ? 0 : (time * 1.5) % 70); warned < 1 && y < 900; y += 70)
      pen.at(0, -y, 0, () => pen.path("M-8 4 0-4 8 4", { stroke: colour, alpha: 0.2 + 0.6 * warned }));
    const tail = Math.min(190, (time - comet.wakes) * COMET.speed);
    if (tail <= 0) return;
    pen.polygon(
      [
        { x: -radius, y: 0 },
        { x: 0, y: tail },
        { x: radius, y: 0 },
      ],
      {
        fill: { colours: [COLOUR.white, `${colour}90`, `${colour}00`], along: [0, 0, 0, tail] },
      },
    );
  });
}

function drawMothership(scene: Scene, foe: Target): void {
  const { pen, state } = scene;
  const angry = isAngry(state, foe);
  const colour = angry ? COLOUR.red : TINT.mothership;
  const outline = outlineOf(foe);
  const windUp = progress(scene, foe.acts - WIND_UP, WIND_UP);
  pen.light(0, 0, 80, colour, 0.4 + 0.3 * windUp);
  pen.at(0, 0, foe.angle, () => {
    pen.sprite(`hull ${colour}`, 0, 0, foe.radius + 12, () =>
      pen.polygon(outline, { fill: HULL, stroke: colour, width: 2.4, glow: 1 }),
    );
    for (let i = 0; i < outline.length; i += 3) {
      const { x, y } = outline[i]!;
      pen.line(x * 0.55, y * 0.55, x, y, { stroke: colour, width: 1.2, alpha: 0.7 });
      pen.circle(x * 0.74, y * 0.74, 2.2, { fill: COLOUR.white, alpha: 0.5 + 0.5 * throb(scene, 70) });
    }
  });
  // The rim of its eye breaks into studs once it is angry.
  pen.circle(0, 0, 22, { fill: COLOUR.ink, stroke: colour, ...(angry && { width: 7, dash: [0.1, 11.4] }) });
  const prey = nearestShip(state, foe);
  pen.at(0, 0, prey ? bearing(foe, prey) : 0, () => {
    pen.light(0, -6, 26, COLOUR.red, 0.6 + 0.4 * windUp);
    pen.circle(0, -6, 10, { fill: COLOUR.red });
    pen.circle(0, -8, 3 + 7 * windUp, { fill: COLOUR.white });
  });
}

export function drawFoe(scene: Scene, foe: Target): void {
  const { pen } = scene;
  const { kind } = foe;
  const stroke = TINT[kind];
  if (kind === "comet") drawComet(scene);
  else if (kind === "mothership") drawMothership(scene, foe);
  else if (kind === "saucer" || kind === "scout") drawUfo(scene, foe);
  else
    pen.at(0, 0, foe.angle, () => {
      // A plate empties as it weakens.
      pen.polygon(outlineOf(foe), { fill: stroke, alpha: 0.65 * (foe.armour / TARGETS[kind].armour) - 0.15 });
      pen.polygon(outlineOf(foe), { stroke, width: 1.6, glow: 0.6 });
      if (kind === "seeker") pen.circle(0, -1, 2.2, { fill: COLOUR.white });
    });
}
