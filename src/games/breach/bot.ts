// A bot watches the ball, tries some facings in its head, and turns to the best of them with a human hand.
import type { Bot, Skill } from "../../core/game.ts";
import { clamp } from "../../core/geometry.ts";
import { between, chance, type Random, seeded } from "../../core/random.ts";
import { seconds } from "../../core/time.ts";
import { degrees, wrapAngle } from "../../core/trig.ts";
import { BEARINGS } from "./rules/demo.ts";
import type { Event } from "./rules/events.ts";
import { fly } from "./rules/flight.ts";
import { forecast, type Forecast } from "./rules/forecast.ts";
import { blocksIn } from "./rules/grid.ts";
import { face, SERVE_BUTTON } from "./rules/input.ts";
import { isBad } from "./rules/items.ts";
import { covers } from "./rules/paddle.ts";
import { bearingOf, distanceOf } from "./rules/polar.ts";
import type { Ball, State } from "./rules/state.ts";
import { ITEM, OUTER_FACE, PADDLE } from "./rules/tuning.ts";
import { ballSpeed } from "./rules/ball.ts";

interface Hand {
  /** Ticks from a bounce to acting on it. */
  reaction: number;
  /** The most that it turns in a tick. */
  turn: number;
  /** The most that its aim is off. */
  error: number;
  /** How many facings it considers. */
  tries: number;
  /** The chance that it plans a shot without a thought for spikes. */
  careless: number;
}

const HANDS: Record<Exclude<Skill, "idle">, Hand> = {
  novice: { reaction: 20, turn: degrees(6), error: degrees(10), tries: 5, careless: 0.2 },
  regular: { reaction: 14, turn: degrees(9), error: degrees(5), tries: 8, careless: 0.05 },
  expert: { reaction: 9, turn: degrees(13), error: degrees(2), tries: 14, careless: 0.01 },
  ace: { reaction: 4, turn: degrees(20), error: degrees(0.3), tries: 24, careless: 0 },
};

/** In blocks broken. */
const WORTH = { spikes: -40, besideSpikes: -1.5, item: 1.5, tick: -0.004, radianFromBlocks: -0.4 };
const FORESIGHT = seconds(5);
const SERVE_AFTER = seconds(0.4);
/** Kept between the ball and a tip. */
const TIP_MARGIN = degrees(10);

const unheard = (): void => {};

interface Approach extends Forecast {
  ticks: number;
}

/** Flies on until the ball is about to reach the paddle's circle. Null if it never does. */
function approach(state: State, real: Ball): Approach | null {
  const { world, ball } = forecast(state, real, state.paddle.facing);
  const near = OUTER_FACE + ballSpeed(state);
  for (let ticks = 0, last = 0; ticks < FORESIGHT; ticks++) {
    const distance = distanceOf(ball);
    if (distance <= near && distance < last) return { world, ball, ticks };
    last = distance;
    if (!fly(world, ball, unheard)) break;
  }
  return null;
}

/** What the shot from `facing` does before it comes back. */
function shotWorth(state: State, real: Ball, facing: number, careful: boolean): number {
  const { world, ball } = forecast(state, real, facing);
  let spiked = false;
  let touches = real.held === null ? 0 : 1;
  let ticks = 0;
  const hear = ({ type }: Event): void => {
    if (type === "paddle-hit") touches++;
    if (type === "ball-spiked") spiked = true;
  };
  const home = (): boolean =>
    touches > 1 || (touches > 0 && ball.homing > 0 && distanceOf(ball) < OUTER_FACE + ballSpeed(state));
  while (ticks++ < FORESIGHT && !home() && fly(world, ball, hear));

  const broken = state.blocksLeft - world.blocksLeft;
  const worth = broken + ticks * WORTH.tick + (spiked && careful ? WORTH.spikes : 0);
  if (broken > 0) return worth;
  // With nothing in reach, walk the ball round towards what is left.
  const back = bearingOf(ball);
  const gaps = blocksIn(state.cells).map((cell) => Math.abs(wrapAngle(BEARINGS[cell]! - back)));
  return worth + WORTH.radianFromBlocks * Math.min(Math.PI, ...gaps);
}

/** Of the items that reach the paddle at about the time that the ball does. */
function itemsWorth({ items, paddle }: State, facing: number, ticks: number): number {
  let worth = 0;
  for (const { kind, bearing, distance } of items) {
    const due = Math.abs(distance - ITEM.speed * ticks - PADDLE.radius) < 3 * ITEM.reach;
    if (due && covers({ ...paddle, facing }, bearing)) worth += isBad(kind) ? -WORTH.item : WORTH.item;
  }
  return worth;
}

interface Plan {
  facing: number;
  /** The tick by which the paddle must be there. */
  due: number;
}

function plan(state: State, hand: Hand, random: Random): Plan | null {
  const waiting = state.balls.find((ball) => ball.held !== null);
  const [next] = waiting
    ? [{ world: state, ball: waiting, ticks: 0 }]
    : state.balls.flatMap((ball) => approach(state, ball) ?? []).sort((a, b) => a.ticks - b.ticks);
  if (!next) return null;

  const { world, ball, ticks } = next;
  const middle = bearingOf(ball);
  const reach = waiting ? Math.PI : state.paddle.half - TIP_MARGIN - hand.error;
  const careful = !chance(random, hand.careless);
  const gap = (2 * reach) / hand.tries;
  const first = middle - reach + between(random, 0, gap);
  const facings = Array.from({ length: hand.tries }, (_, index) => first + index * gap);
  const shots = facings.map((facing) => shotWorth(world, ball, facing, careful));
  const worths = facings.map((facing, index) => {
    const late = !waiting && Math.abs(wrapAngle(facing - state.paddle.facing)) > hand.turn * (ticks + 1);
    const risky = Math.min(shots[index - 1] ?? 0, shots[index + 1] ?? 0) < WORTH.spikes / 2;
    return (
      shots[index]! +
      itemsWorth(state, facing, ticks) +
      (late ? WORTH.spikes / 2 : 0) +
      (risky ? WORTH.besideSpikes : 0)
    );
  });
  const error = (between(random, -1, 1) + between(random, -1, 1)) * (hand.error / 2);
  return { facing: facings[worths.indexOf(Math.max(...worths))]! + error, due: state.tick + ticks };
}

/** Where to face for an item that arrives well before the ball, if one does. */
function itemFacing({ items, tick }: State, due: number, hand: Hand): number | undefined {
  const spare = due - tick - Math.PI / hand.turn;
  const item = items.find(({ kind, distance }) => {
    const ticks = (distance - PADDLE.radius + (isBad(kind) ? ITEM.reach : -ITEM.reach)) / ITEM.speed;
    return distance > PADDLE.radius - ITEM.reach && ticks < spare;
  });
  return item && item.bearing + (isBad(item.kind) ? Math.PI : 0);
}

/** Changes whenever something happens that calls for a new plan. */
const situation = ({ paddle, balls, powers, level }: State): string =>
  `${level} ${paddle.struckAt} ${Object.keys(powers).length} ${balls.map((ball) => (ball.held === null ? Math.sign(ball.homing) : "held")).join()}`;

export function bot(skill: Skill, seed: number): Bot<State> {
  if (skill === "idle") return () => SERVE_BUTTON;
  const hand = HANDS[skill];
  const random = seeded(seed);
  let seen = "";
  let thinkAt = Infinity;
  let current: Plan | null = null;

  return (state) => {
    const now = situation(state);
    const overdue = !current || state.tick > current.due + SERVE_AFTER;
    if (now !== seen || (overdue && !state.balls.some((ball) => ball.held !== null)))
      thinkAt = Math.min(thinkAt, state.tick + hand.reaction);
    seen = now;
    if (state.tick >= thinkAt) [current, thinkAt] = [plan(state, hand, random), Infinity];
    if (!current) return 0;

    const { facing } = state.paddle;
    const off = wrapAngle((itemFacing(state, current.due, hand) ?? current.facing) - facing);
    const ready =
      thinkAt === Infinity && Math.abs(off) < hand.turn && state.tick >= current.due + SERVE_AFTER;
    return face(facing + clamp(off, -hand.turn, hand.turn)) | (ready ? SERVE_BUTTON : 0);
  };
}
