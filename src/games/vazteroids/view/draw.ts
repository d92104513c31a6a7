import type { Frame } from "../../../core/game.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { outlineOf } from "../rules/outlines.ts";
import { paceOf } from "../rules/space.ts";
import type { Shot, State, Target } from "../rules/state.ts";
import { allTargets, isRock } from "../rules/targets.ts";
import { BLAST, UFO, WAVE } from "../rules/tuning.ts";
import { HOSTILE, TINT } from "./colours.ts";
import { drawFoe, drawLane } from "./foes.ts";
import { drawHud } from "./hud.ts";
import { drawBlast, drawPickup } from "./pickups.ts";
import { drawRock } from "./rocks.ts";
import { progress, type Scene, show } from "./scene.ts";
import { drawBullet, drawShip } from "./ship.ts";
import { drawSky, FIELD_BOX, FIELD_EDGE } from "./sky.ts";

const DENT_TICKS = 8;

function drawTarget(scene: Scene, target: Target): void {
  const { pen, time } = scene;
  const { kind, wakes, leaves, dented, radius } = target;
  // Pieces of a broken rock wake at once, and so are whole from their first picture.
  const entered = scene.state.tick < wakes ? progress(scene, wakes - WAVE.warpIn, WAVE.warpIn) : 1;
  const going = leaves ? progress(scene, leaves - UFO.warpOut, UFO.warpOut) : 0;
  const hurt = dented ? 1 - (time - dented) / DENT_TICKS : 0;
  const paint = (): void => {
    const halo = Math.max(1 - entered, going && 1 - going);
    if (halo > 0 && kind !== "plate")
      pen.circle(0, 0, radius * (1 + 1.5 * halo), { stroke: TINT[kind], width: 1, alpha: 1 - 0.7 * halo });
    pen.fade(0.25 + 0.75 * entered - 0.5 * going, () =>
      isRock(target) ? drawRock(scene, target) : drawFoe(scene, target),
    );
    pen.at(0, 0, target.angle, () => {
      if (hurt > 0) pen.polygon(outlineOf(target), { stroke: COLOUR.white, width: 3, alpha: hurt });
      if (pen.debug) pen.polygon(outlineOf(target), { stroke: COLOUR.gold, width: 1 });
    });
  };
  show(scene, target, paint, kind === "volatile" ? BLAST.volatile.reach : 24);
}

function drawShot(scene: Scene, shot: Shot): void {
  const { pen } = scene;
  show(scene, shot, () => {
    pen.line(0, 0, -4 * shot.vx, -4 * shot.vy, { stroke: HOSTILE, width: shot.radius, alpha: 0.35 });
    pen.light(0, 0, 5 * shot.radius, HOSTILE, 0.8);
    pen.circle(0, 0, shot.radius, { fill: COLOUR.white, stroke: HOSTILE, width: 1.5 });
  });
}

export function draw(pen: Pen, { before, now: state, blend }: Frame<State>): void {
  const lag = 1 - blend;
  const scene = { pen, state, lag, time: state.tick - lag };
  drawSky(scene);
  pen.clip(FIELD_BOX, () => {
    const slowed = 1 - paceOf(state);
    if (slowed > 0) pen.path(FIELD_EDGE, { stroke: TINT.slow, width: 5, glow: 2, alpha: slowed });
    for (const foe of state.foes) if (foe.kind === "comet") drawLane(scene, foe);
    pen.effects();
    for (const blast of state.blasts) drawBlast(scene, blast);
    for (const pickup of state.pickups) drawPickup(scene, pickup);
    for (const target of allTargets(state)) drawTarget(scene, target);
    for (const bullet of state.bullets) drawBullet(scene, bullet);
    for (const ship of state.ships) drawShip(scene, ship, before.ships[ship.seat]!);
    for (const shot of state.shots) drawShot(scene, shot);
  });
  if (state.ships.length > 0) drawHud(scene);
}
