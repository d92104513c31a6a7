// Flying by trial: play out a dozen burns side by side, and take the one that ends best.
import { clamp, length } from "../../../core/geometry.ts";
import { between, type Random } from "../../../core/random.ts";
import { cos, sin, TAU, wrapAngle } from "../../../core/trig.ts";
import { placeInOrbit } from "../rules/arenas.ts";
import { HULLS } from "../rules/hulls.ts";
import { across, down, propel } from "../rules/motion.ts";
import { pickupPlace } from "../rules/pickups.ts";
import { bulletsLeft, thrustOf, topSpeedOf, turnOf } from "../rules/specs.ts";
import type { Body, Ship, State } from "../rules/state.ts";
import { MINE, SHIP } from "../rules/tuning.ts";
import { Forecast } from "../rules/forecast.ts";
import type { Talent } from "./skills.ts";

export interface Burn {
  /** Null keeps the nose on the target. */
  heading: number | null;
  /** 1 forward, -1 in reverse, or 0 to coast. */
  throttle: number;
  until: number;
}

export const COAST: Burn = { heading: null, throttle: 0, until: 0 };
/** It lights the engine once the nose is this near to its heading. */
export const ALIGNED = 0.45; // radians

const STRIDES = 22;
const STRIDE = 13; // px at top speed
const HEADINGS = 6;
const COST = {
  crash: 4000,
  /** Each stride, for each square px by which it is too low. */
  low: 0.07,
  bullet: 45,
  obstacle: 70,
  /** Each stride, for each px off the distance that it wants from its target. */
  range: 0.022,
  /** For each px between a power-up and its nearest pass. */
  pickup: 0.55,
  /** For turning away from a shot that is on. */
  lookAway: 65,
  burn: 3,
} as const;
/** It likes to keep this far from the middle of a planet, where a hit could not knock it in. */
const SAFE_DISTANCE = 80; // px
/** A hazard further off than this cannot have been met within a stride. */
const OUT_OF_REACH = 70; // px
const PICKUP_INTEREST = 130; // px
/** What happens a stride later matters this much less, since it will have thought again by then. */
const DISCOUNT = 0.93;

interface Hazard {
  body: Body;
  /** It does harm within this distance of the ship's centre. */
  radius: number;
  cost: number;
  until: number;
  advance(): void;
}

/** Rams a rival that cannot take it, stands off while out of bullets, and otherwise closes to where it cannot miss. */
function wantedRange(state: State, ship: Ship, target: Ship): number {
  if (!target.alive) return 150;
  if (target.shields === 1 && ship.shields > 1) return 0;
  return bulletsLeft(state, ship) === 0 ? 190 : 80;
}

function hazardsTo(state: State, ship: Ship, talent: Talent, forecast: Forecast): Hazard[] {
  const size = HULLS[ship.hull].radius;
  const hazards: Hazard[] = [];
  for (const bullet of talent.wariness > 0 ? state.bullets : []) {
    const owner = state.ships[bullet.seat]!;
    if (owner.side === ship.side) continue;
    const body = forecast.bullet(bullet, owner, bullet.kind);
    const hazard = {
      body,
      radius: size + 4,
      cost: COST.bullet * talent.wariness,
      until: bullet.until - state.tick,
      advance(): void {
        forecast.fly(body);
        if (forecast.clearance(body) < 0) hazard.until = 0;
      },
    };
    hazards.push(hazard);
  }
  const obstacle = (body: Body, radius: number, advance: () => void): void => {
    hazards.push({ body, radius: size + radius + 4, cost: COST.obstacle, until: Infinity, advance });
  };
  for (const { x, y, seat } of state.mines)
    if (state.ships[seat]!.side !== ship.side) obstacle({ x, y, vx: 0, vy: 0 }, MINE.trigger, () => {});
  for (const rock of state.rocks) {
    const body = { ...rock };
    if (rock.strength > 0) obstacle(body, rock.radius, () => placeInOrbit(body, state.tick + forecast.time));
  }
  return hazards;
}

function choices(state: State, ship: Ship, current: Burn, random: Random): Burn[] {
  const toTopSpeed = topSpeedOf(state, ship) / thrustOf(state, ship);
  const burn = (heading: number | null, throttle: number, share: number): Burn => {
    const turning = heading === null ? 0 : Math.abs(wrapAngle(heading - ship.angle)) / turnOf(state, ship);
    return { heading, throttle, until: state.tick + turning + share * toTopSpeed };
  };
  const first = between(random, 0, TAU);
  const share = between(random, 0.25, 1.3);
  const around = Array.from({ length: HEADINGS }, (_, i) => burn(first + (TAU * i) / HEADINGS, 1, share));
  return [current, COAST, burn(null, 1, 0.4), burn(null, -1, 0.6), ...around];
}

export interface Outlook {
  target: Ship;
  /** Where the nose should point to shoot, and whether a shot is on. */
  aim: number;
  inRange: boolean;
  current: Burn;
}

export function planBurn(state: State, ship: Ship, outlook: Outlook, talent: Talent, random: Random): Burn {
  const top = topSpeedOf(state, ship);
  const forecast = new Forecast(state, STRIDE / top);
  const { stride, wrapping } = forecast;
  const { target } = outlook;
  const quarry = forecast.ship(target);
  const range = wantedRange(state, ship, target);
  const hazards = hazardsTo(state, ship, talent, forecast);
  const size = HULLS[ship.hull].radius;
  const trials = choices(state, ship, outlook.current, random).map((burn) => {
    const heading = burn.heading ?? outlook.aim;
    const push = thrustOf(state, ship) * (burn.throttle < 0 ? -SHIP.reverseShare : burn.throttle);
    const lookAway = burn.heading !== null && outlook.inRange ? COST.lookAway : 0;
    return {
      burn,
      ghost: forecast.ship(ship),
      ax: push * cos(heading),
      ay: push * sin(heading),
      from: Math.max(0, Math.abs(wrapAngle(heading - ship.angle)) - ALIGNED) / turnOf(state, ship),
      to: burn.until - state.tick,
      cost: lookAway + (burn.throttle === 0 || burn === outlook.current ? 0 : COST.burn),
      crashed: false,
      toPickup: PICKUP_INTEREST,
    };
  });

  for (let i = 0, weight = 1; i < STRIDES; i++, weight *= DISCOUNT) {
    const start = forecast.time;
    if (target.alive) forecast.fly(quarry);
    forecast.advance();
    for (const hazard of hazards) if (start < hazard.until) hazard.advance();
    const prizes = state.pickups.map((pickup) => pickupPlace(state, pickup, state.tick + forecast.time));
    for (const trial of trials) {
      if (trial.crashed) continue;
      const { ghost } = trial;
      const lit = clamp(Math.min(trial.to, start + stride) - Math.max(trial.from, start), 0, stride);
      if (lit > 0) propel(ghost, trial.ax * lit, trial.ay * lit, top);
      forecast.fly(ghost);

      const height = forecast.clearance(ghost) - size;
      trial.crashed = height < 0;
      const low = Math.max(0, SAFE_DISTANCE - state.wells[0]!.radius - height);
      let cost = trial.crashed ? COST.crash : COST.low * low * low;
      for (const hazard of hazards) if (start < hazard.until) cost += danger(forecast, ghost, hazard);
      const apart = length(across(ghost.x - quarry.x, wrapping), down(ghost.y - quarry.y, wrapping));
      if (target.alive && range > 0 && apart < 2 * size) cost += COST.obstacle / 4;
      trial.cost += cost * weight + COST.range * Math.abs(apart - range);
      for (const { x, y } of prizes)
        trial.toPickup = Math.min(trial.toPickup, length(ghost.x - x, ghost.y - y) + i);
    }
  }
  const total = (trial: (typeof trials)[number]): number => trial.cost + COST.pickup * trial.toPickup;
  return trials.reduce((a, b) => (total(b) < total(a) ? b : a)).burn;
}

/** Charged only in the stride where the two pass nearest, and more for a pass dead centre. */
function danger(forecast: Forecast, ghost: Body, { body, radius, cost }: Hazard): number {
  const x = across(body.x - ghost.x, forecast.wrapping);
  const y = down(body.y - ghost.y, forecast.wrapping);
  if (x * x + y * y > OUT_OF_REACH * OUT_OF_REACH) return 0;
  const vx = body.vx - ghost.vx;
  const vy = body.vy - ghost.vy;
  const ago = forecast.nearestAgo(x, y, vx, vy);
  const miss = length(x - vx * ago, y - vy * ago);
  if (miss > radius) return 0;
  return cost * (1.5 - miss / radius) * (ago > 0 && ago < forecast.stride ? 1 : 0.3);
}
