// A bot glances at the field now and then, judges where the ball will land, and moves its hand there.
import type { Bot, Skill } from "../../core/game.ts";
import { clamp } from "../../core/geometry.ts";
import { between, chance, type Random, seeded } from "../../core/random.ts";
import { seconds } from "../../core/time.ts";
import { BLOCKS, BOMB, KEY } from "./rules/block-kinds.ts";
import { tempoOf } from "./rules/flight.ts";
import { forecast } from "./rules/forecast.ts";
import { pointAt, SERVE } from "./rules/input.ts";
import { placeFor, reachOf } from "./rules/paddle.ts";
import { PICKUPS } from "./rules/pickup-kinds.ts";
import { rebound } from "./rules/serve.ts";
import { type Ball, has, type State } from "./rules/state.ts";
import { BALL, DROP, PADDLE } from "./rules/tuning.ts";

interface Hand {
  /** Ticks between glances. */
  reaction: number;
  /** The most px a tick. */
  speed: number;
  /** The worst usual miss at the last moment, in ticks of the ball's own travel. */
  slip: number;
  /** How many ticks ahead it can see a ball's path. Beyond that it only follows the ball. */
  foresight: number;
  /** How often it picks a shot, rather than just meeting the ball. */
  aims: number;
  /** Whether it steps out of the way of bad pick-ups. */
  wary: boolean;
}

const HANDS: Record<Exclude<Skill, "idle">, Hand> = {
  novice: { reaction: 16, speed: 9, slip: 10, foresight: 28, aims: 0, wary: false },
  regular: { reaction: 12, speed: 12, slip: 6.6, foresight: 45, aims: 0.3, wary: false },
  expert: { reaction: 8, speed: 18, slip: 3.4, foresight: 80, aims: 0.8, wary: true },
  ace: { reaction: 3, speed: 32, slip: 0, foresight: 150, aims: 1, wary: true },
};

/** The middle of each zone of the paddle. */
const SHARES = [0.1, -0.1, 0.3, -0.3, 0.5, -0.5, 0.7, -0.7, 0.88, -0.88];
/** Ticks kept in hand when leaving the ball for a pick-up. */
const MARGIN = 8;
/** How much of its worst miss it allows for when it picks a shot. */
const NERVE = 0.7;
/** Now and then its attention wanders, and it misses by more. */
const LAPSE = { chance: 0.04, times: 2.2 };
const SERVE_AFTER = seconds(0.6);

/** The place on the paddle that does the most harm for the time that the shot takes, `doubt` px or more from a tip. */
function bestShare(state: State, ball: Ball, x: number, doubt: number, random: Random): number {
  const reach = reachOf(state.paddle);
  let best = { share: 0, worth: -1 };
  for (const share of SHARES) {
    const stand = x - share * reach;
    if (placeFor(state.paddle, stand) !== stand || Math.abs(share) * reach + doubt > reach) continue;
    const { hits, ticks } = forecast(state, { ...ball, x, ...rebound(state, ball, share) });
    const prizes = hits.filter((tile) => tile === BOMB || tile === KEY || BLOCKS[tile]!.holds).length;
    // With nothing to hit, a shot at random finds a new place to shoot from.
    const worth = hits.length > 0 ? 1 + (hits.length + 2 * prizes) / ticks : between(random, 0, 1);
    if (worth > best.worth) best = { share, worth };
  }
  return best.share;
}

/** Roughly how long a ball will take to come down. One on its way up is the least pressing. */
const urgency = (ball: Ball): number =>
  ball.vy > 0 ? (BALL.restY - ball.y) / ball.vy : seconds(10) + ball.y;

/** Where to stand for the pick-ups, with `spare` ticks before it must be back at `post`. */
function errand(state: State, hand: Hand, post: number, spare: number): number {
  const { paddle } = state;
  const clearance = paddle.width / 2 + DROP.radius + 10;
  let goal = post;
  for (const drop of state.drops.toSorted((a, b) => a.y - b.y)) {
    const due = Math.max(0, PADDLE.y - DROP.radius - drop.y) / DROP.fall;
    if (drop.y > PADDLE.y + PADDLE.height || due + Math.abs(drop.x - post) / hand.speed + MARGIN > spare)
      continue;
    if (!PICKUPS[drop.kind].bad) goal = drop.x;
    else if (hand.wary && Math.abs(goal - drop.x) < clearance)
      goal = drop.x + (paddle.x < drop.x ? -clearance : clearance);
  }
  return goal;
}

export function bot(skill: Skill, seed: number): Bot<State> {
  if (skill === "idle") return () => 0;
  const hand = HANDS[skill];
  const random = seeded(seed);
  let goal = 0;
  let glanceIn = 0;
  /** What it means to do with the ball that is coming down. It holds until the next return. */
  let shot: { id: number; hitAt: number; x: number; share: number; slip: number } | null = null;

  function glance(state: State): number {
    const [ball] = state.balls
      .filter(({ held, y }) => !held && y <= PADDLE.y + PADDLE.height)
      .sort((a, b) => urgency(a) - urgency(b));
    if (!ball) return state.paddle.x;
    const { path, ticks } = forecast(state, ball, hand.foresight);
    const { x, y } = path.at(-1)!;
    if (y < BALL.restY) {
      shot = null;
      return errand(state, hand, x, ticks + (BALL.restY - y) / Math.abs(ball.vy));
    }
    const error = hand.slip * (Math.abs(ball.vx) / 2 + Math.abs(ball.vy) * 0.75) * tempoOf(state);
    const { hitAt } = state.paddle;
    if (shot?.id !== ball.id || shot.hitAt !== hitAt || Math.abs(shot.x - x) > 1) {
      const aims = chance(random, hand.aims) && !has(state, "fog");
      const slip =
        (between(random, 0, 1) - between(random, 0, 1)) * (chance(random, LAPSE.chance) ? LAPSE.times : 1);
      shot = {
        id: ball.id,
        hitAt,
        x,
        share: aims ? bestShare(state, ball, x, error * NERVE, random) : 0,
        slip,
      };
    }

    return errand(state, hand, x - shot.share * reachOf(state.paddle) + shot.slip * error, ticks);
  }

  return (state) => {
    if (glanceIn-- === 0) {
      goal = glance(state);
      glanceIn = hand.reaction - 1;
    }
    const { x } = state.paddle;
    const ready = state.balls.some(({ held }) => held && state.tick >= held.until - BALL.wait + SERVE_AFTER);
    return pointAt(clamp(goal, x - hand.speed, x + hand.speed)) | (ready && !state.serving ? SERVE : 0);
  };
}
