import { mix } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { TAU, wrapAngle } from "../../../core/trig.ts";
import { SHIP_OUTLINE } from "../rules/outlines.ts";
import { headingOf } from "../rules/space.ts";
import type { Bullet, Ship } from "../rules/state.ts";
import { ARRIVAL, JUMP, SHIELD } from "../rules/tuning.ts";
import { shipColour, TINT } from "./colours.ts";
import { progress, type Scene, show, throb } from "./scene.ts";

const RECOIL = { ticks: 10, distance: 2 };

export function drawHull(pen: Pen, colour: string): void {
  pen.sprite(`halo ${colour}`, 0, 0, 28, () =>
    pen.polygon(SHIP_OUTLINE, { stroke: colour, width: 1.5, glow: 1 }),
  );
  pen.polygon(SHIP_OUTLINE, { fill: COLOUR.panel, stroke: colour });
  pen.path("M0-17-11 12 0 6z", { fill: colour, alpha: 0.3 });
  pen.path("M0-7 2.5 1 0 3-2.5 1z", { fill: COLOUR.cyan });
}

/** Its four sides drift apart and fade. */
function drawWreck(scene: Scene, ship: Ship, stroke: string): void {
  const { pen } = scene;
  const age = progress(scene, ship.since, ARRIVAL.wreckage);
  const drift = 1 + 11 * age * (2 - age);
  for (const [i, a] of SHIP_OUTLINE.entries()) {
    const b = SHIP_OUTLINE.at(i - 1)!;
    const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
    pen.at(x * drift, y * drift, age * (2.5 * i - 4), () =>
      pen.line(a.x - x, a.y - y, b.x - x, b.y - y, { stroke, glow: 1, alpha: 1 - age * age }),
    );
  }
}

/** A ring closes in on it, and stays for as long as it cannot be harmed. */
function drawArrival(scene: Scene, ship: Ship, angle: number, colour: string): void {
  const { pen, time } = scene;
  const share = progress(scene, ship.since, ship.phase === "jumping" ? JUMP.lasts : ARRIVAL.fadeIn);
  const radius = mix(90, 28, share * (2 - share));
  for (let i = 0; i < 3; i++) {
    const from = (pen.calm ? 0 : time / 14) + (i * TAU) / 3;
    pen.arc(0, 0, radius, from, from + 1.3, { stroke: colour, width: 1.5, alpha: 0.2 + 0.5 * share });
  }
  pen.fade(0.15 + 0.55 * share, () => pen.at(0, 0, angle, () => drawHull(pen, colour)));
}

function drawFlight(scene: Scene, ship: Ship, angle: number, colour: string): void {
  const { pen } = scene;
  pen.light(0, 0, 36, colour, 0.16);
  pen.at(0, 0, angle, () => {
    if (ship.thrusting) {
      const size = 0.85 + 0.3 * throb(scene, 5);
      pen.light(0, 18, 22, COLOUR.orange, 0.7);
      pen.at(0, 7, 0, () => pen.path("M-5 3Q-4 14 0 25Q4 14 5 3L0 0z", { fill: COLOUR.orange }), 1, size);
      pen.at(0, 7, 0, () => pen.path("M-3 2 0 14 3 2 0 0z", { fill: COLOUR.white }), 1, size);
    }
    const recoil = 1 - progress(scene, ship.reloads - RECOIL.ticks, RECOIL.ticks);
    pen.at(0, RECOIL.distance * recoil * recoil, 0, () => drawHull(pen, colour));
  });
  if (!ship.shielded) return;
  const stroke = TINT.charge;
  pen.circle(0, 0, SHIELD.radius, { fill: `${stroke}30`, stroke, width: 1, glow: 1 });
  pen.arc(0, 0, SHIELD.radius, -TAU / 4, TAU * (ship.charge - 0.25), { stroke: COLOUR.white, width: 2.5 });
}

export function drawShip(scene: Scene, ship: Ship, before: Ship): void {
  const { pen, state, lag } = scene;
  const colour = shipColour(state, ship.seat);
  const angle = ship.angle - (ship.since === before.since ? wrapAngle(ship.angle - before.angle) * lag : 0);
  const paint = (): void => {
    if (ship.phase === "wrecked") return pen.at(0, 0, angle, () => drawWreck(scene, ship, colour));
    if (ship.phase === "flying") drawFlight(scene, ship, angle, colour);
    else drawArrival(scene, ship, angle, colour);
    if (state.ships.length > 1) pen.text(`${ship.seat + 1}`, 22, -22, { size: 10, colour, align: "center" });
    if (pen.debug)
      pen.at(0, 0, ship.angle, () => pen.polygon(SHIP_OUTLINE, { stroke: COLOUR.gold, width: 1 }));
  };
  show(scene, ship, paint, 70);
}

export function drawBullet(scene: Scene, bullet: Bullet): void {
  const { pen, state } = scene;
  const { pierce, homing, seat } = bullet;
  const plain = state.ships.length > 1 ? shipColour(state, seat) : COLOUR.gold;
  const colour = homing ? TINT.homing : pierce ? TINT.pierce : plain;
  const shape = pierce ? "M0-5 2.5 0 0 30-2.5 0z" : homing ? "M0-5 5 6 0 3-5 6z" : "M0-3 2.2 0 0 15-2.2 0z";
  show(scene, bullet, () =>
    pen.fade(0.3 + bullet.life / 10, () => {
      pen.light(0, 0, 11, colour, 0.65);
      pen.at(0, 0, headingOf(bullet.vx, bullet.vy), () => pen.path(shape, { fill: colour }));
      pen.circle(0, 0, 1.5, { fill: COLOUR.white });
    }),
  );
}
