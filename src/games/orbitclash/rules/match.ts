import { pick, seeded } from "../../../core/random.ts";
import type { Setup, Standing } from "../../../core/rules.ts";
import { seconds, TICKS_PER_SECOND } from "../../../core/time.ts";
import { makeWells } from "./arenas.ts";
import { makeBelt } from "./belt.ts";
import type { Emit } from "./events.ts";
import type { HullName } from "./hulls.ts";
import type { MatchOptions } from "./options.ts";
import { lineUp } from "./spawning.ts";
import { LONG_AGO, type Ship, type State } from "./state.ts";

const COUNTDOWN = seconds(5);

const newShip = (seat: number, side: number, hull: HullName): Ship => ({
  x: 0,
  y: 0,
  vx: 0,
  vy: 0,
  seat,
  side,
  hull,
  angle: 0,
  alive: false,
  since: 0,
  shields: 0,
  burn: 0,
  firedAt: LONG_AGO,
  clickedAt: LONG_AGO,
  minedAt: LONG_AGO,
  hitAt: LONG_AGO,
  hitFrom: 0,
  touching: 0,
  power: null,
  powerUntil: 0,
  coasted: 0,
  skimming: false,
  streak: 0,
  kills: 0,
  defeats: 0,
  suicides: 0,
  points: 0,
});

export function start({ seed, seats, options }: Setup<MatchOptions>): State {
  const random = seeded(seed);
  const chosen = options.mode === "remix" ? options.arena : "planet";
  const arena = chosen === "any" ? pick(random, ["twins", "moon", "hole", "belt"] as const) : chosen;
  const teams = options.teams && seats > 2;
  const hulls = [options.ship1, options.ship2, options.ship3, options.ship4].slice(0, Math.max(2, seats));
  const state: State = {
    tick: 0,
    demo: seats === 0,
    random,
    options: { ...options, teams },
    arena,
    wells: makeWells(arena, options),
    rocks: arena === "belt" ? makeBelt(random) : [],
    ships: hulls.map((hull, seat) => newShip(seat, teams ? seat >> 1 : seat, hull)),
    bullets: [],
    mines: [],
    pickups: [],
    bulletsFired: 0,
    scoredAt: LONG_AGO,
    over: false,
    winners: [],
  };
  lineUp(state);
  return state;
}

export function announce(state: State, emit: Emit): void {
  emit({ type: "match-start" });
  for (const { seat, x, y } of state.ships) emit({ type: "warp-in", seat, x, y });
}

export const ticksLeft = (state: State): number => seconds(60 * state.options.minutes) - state.tick;

const topPoints = (state: State): number => Math.max(...state.ships.map((ship) => ship.points));

export const isMatchPoint = (state: State): boolean =>
  state.options.ending === "points" && topPoints(state) >= state.options.points - 1;

/** The seats of the side that is ahead, or none while the lead is shared. */
function leaders(state: State): number[] {
  const top = topPoints(state);
  const ahead = state.ships.filter((ship) => ship.points === top);
  return ahead.every((ship) => ship.side === ahead[0]!.side) ? ahead.map((ship) => ship.seat) : [];
}

function finish(state: State, emit: Emit): void {
  state.over = true;
  state.winners = leaders(state);
  emit({ type: "match-over" });
  for (const seat of state.winners) emit({ type: "win", seat });
}

/** Sides that reach the target together play on until one leads. A timed match can be drawn. */
export function judge(state: State, emit: Emit): void {
  const { ending, points } = state.options;
  if (ending === "timed") {
    const left = ticksLeft(state);
    if (left <= 0) finish(state, emit);
    else if (left <= COUNTDOWN && left % TICKS_PER_SECOND === 0) emit({ type: "countdown" });
  } else if (state.scoredAt === state.tick && isMatchPoint(state)) {
    if (topPoints(state) >= points && leaders(state).length > 0) finish(state, emit);
    else emit({ type: "match-point" });
  }
}

export function standing(state: State): Standing {
  const scores = state.demo ? [] : state.ships.map((ship) => ship.points);
  return { scores, level: 1, lives: 0, over: state.over, winners: [...state.winners] };
}
