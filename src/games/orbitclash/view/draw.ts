import type { Frame } from "../../../core/game.ts";
import { clamp, type Point } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { seconds } from "../../../core/time.ts";
import { wrapAngle } from "../../../core/trig.ts";
import { ARENAS } from "../rules/arenas.ts";
import { HULLS } from "../rules/hulls.ts";
import { across, down, wraps } from "../rules/motion.ts";
import type { Bullet, Ship, State } from "../rules/state.ts";
import { BULLET, CENTRE, FIELD } from "../rules/tuning.ts";
import { drawBar, goalOf, nameOf } from "./bar.ts";
import { colourOf, drawBadge, teamLetter } from "./livery.ts";
import { drawMines, drawPickups, POWER_LOOKS } from "./powers.ts";
import { drawFallLine, drawShip, drawWreck } from "./ships.ts";
import { drawSky } from "./sky.ts";
import { drawRocks } from "./worlds.ts";

const BANNER = seconds(2.2);
const NAME_TAG = seconds(2);
const FADING = 20; // ticks
/** A ship this near to an edge that wraps shows on the other side too. */
const OVERHANG = 22; // px
/** In ticks at Classic's pace. Faster settings get fewer, so that tails stay as long. */
const TAIL = { ship: 110, bullet: 22, pellet: 11 } as const;
/** Past this many bullets, their tails are straight, which is much cheaper. */
const CURVED_TAILS = 24;

function drawBullet(pen: Pen, state: State, bullet: Bullet, blend: number): void {
  const { seat, kind, vx, vy } = bullet;
  const x = bullet.x + vx * (blend - 1);
  const y = bullet.y + vy * (blend - 1);
  const colour = colourOf(seat);
  const size = kind === "pellet" ? 1.4 : 1.3 + 0.7 * HULLS[state.ships[seat]!.hull].shell;
  const ticks = ((kind === "pellet" ? TAIL.pellet : TAIL.bullet) * 100) / state.options.bulletSpeed;
  pen.fade(0.4 + (bullet.until - state.tick) / FADING, () => {
    if (kind === "lance") {
      pen.line(x - vx * ticks * 0.3, y - vy * ticks * 0.3, x, y, { stroke: colour, width: 2, glow: 1 });
    } else if (state.bullets.length <= CURVED_TAILS)
      pen.trail(bullet.id, x, y, { colour, width: size * 1.6, ticks });
    else
      pen.line(x - vx * ticks * 0.4, y - vy * ticks * 0.4, x, y, {
        stroke: colour,
        width: size,
        alpha: 0.35,
      });
    pen.sprite(`bullet ${seat} ${kind} ${size}`, x, y, 10, () => {
      pen.light(0, 0, size * 3.7, colour, 0.8);
      drawBadge(pen, seat, 0, 0, size + 0.6, colour);
      drawBadge(pen, seat, 0, 0, size - 0.6, COLOUR.white);
      if (kind === "homing") pen.circle(0, 0, size + 3, { stroke: POWER_LOOKS.homing.colour, width: 1.2 });
    });
  });
  if (pen.debug) pen.circle(x, y, BULLET.radius, { stroke: COLOUR.white, width: 0.5 });
}

/** The ship as it is between two ticks. */
function blended({ before, now, blend }: Frame<State>, ship: Ship): Ship {
  const was = before.ships[ship.seat]!;
  const lag = was.alive && ship.alive ? blend - 1 : 0;
  return {
    ...ship,
    x: ship.x + across(ship.x - was.x, wraps(now)) * lag,
    y: ship.y + down(ship.y - was.y, wraps(now)) * lag,
    angle: ship.angle + wrapAngle(ship.angle - was.angle) * lag,
  };
}

function placesOf(state: State, { x, y }: Point): Point[] {
  const copies = (at: number, span: number): number[] =>
    (wraps(state) ? [at, at - span, at + span] : [at]).filter(
      (copy) => copy > -OVERHANG && copy < span + OVERHANG,
    );
  return copies(x, FIELD.width).flatMap((left) =>
    copies(y, FIELD.height).map((top) => ({ x: left, y: top })),
  );
}

function drawTag(pen: Pen, state: State, ship: Ship, names: readonly string[]): void {
  const fresh = (ship.since + NAME_TAG - state.tick) / FADING;
  const team = state.options.teams ? teamLetter(ship.side) : "";
  if (fresh <= 0 && !team) return;
  const text = fresh > 0 ? `${nameOf(names, ship.seat)}${team && ` (${team})`}` : team;
  const x = fresh > 0 ? clamp(ship.x, 45, FIELD.width - 45) : ship.x;
  const look = { size: 9, colour: colourOf(ship.seat), align: "center", alpha: team ? 1 : fresh } as const;
  pen.text(text, x, ship.y + (ship.y < 40 ? 28 : -28), look);
}

function drawBanner(pen: Pen, state: State, names: readonly string[]): void {
  const say = (title: string, colour: string, detail: string): void => {
    pen.text(title, CENTRE.x, 32, { size: 28, colour, align: "center" });
    pen.text(detail, CENTRE.x, 60, { size: 12, colour: COLOUR.text, align: "center" });
  };
  const [winner] = state.winners;
  if (state.over && winner === undefined) say("DRAW", COLOUR.text, "TIME IS UP");
  else if (winner !== undefined) {
    const who = state.options.teams ? `TEAM ${teamLetter(state.ships[winner]!.side)}` : nameOf(names, winner);
    say("WINNER", colourOf(winner), who);
  } else {
    const title = state.options.mode === "remix" ? ARENAS[state.arena].name.toUpperCase() : "DUEL";
    pen.fade((BANNER - state.tick) / FADING, () => say(title, COLOUR.violet, goalOf(state)));
  }
}

export function draw(pen: Pen, frame: Frame<State>): void {
  const { now: state, blend, inputs, names } = frame;
  const time = state.tick + blend - 1;
  const ships = state.ships.map((ship) => blended(frame, ship));
  const flying = ships.filter((ship) => ship.alive);

  drawSky(pen, state, blend);
  drawRocks(pen, state, blend);
  for (const ship of flying) {
    const ticks = (TAIL.ship * 100) / state.options.speed;
    pen.trail(`${ship.seat} ${ship.since}`, ship.x, ship.y, {
      colour: colourOf(ship.seat),
      width: 2.2,
      ticks,
      alpha: 0.45,
    });
    if (state.options.fallLine && typeof inputs[ship.seat] === "number") drawFallLine(pen, state, ship);
  }
  for (const ship of ships) if (!ship.alive) drawWreck(pen, ship, time);
  pen.effects();
  if (!state.demo) drawBanner(pen, state, names);
  drawMines(pen, state, time);
  drawPickups(pen, state, time);
  for (const ship of flying) {
    for (const { x, y } of placesOf(state, ship)) pen.at(x, y, 0, () => drawShip(pen, state, ship, time));
    if (!state.demo) drawTag(pen, state, ship, names);
  }
  for (const bullet of state.bullets) drawBullet(pen, state, bullet, blend);
  drawBar(pen, state, names);
}
