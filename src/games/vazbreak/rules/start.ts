import { parseLevel, playableLevel } from "../../../core/level-text.ts";
import { seeded } from "../../../core/random.ts";
import type { Setup } from "../../../core/rules.ts";
import { CAMPAIGN } from "../levels/campaign.ts";
import { format } from "./format.ts";
import type { Options } from "./options.ts";
import { usualWidth } from "./paddle.ts";
import { readyBall, verticalSpeed } from "./serve.ts";
import type { State, Wall } from "./state.ts";
import { BALL, FIELD } from "./tuning.ts";
import { buildWall, CLASSIC_WALL } from "./wall.ts";

export const wallFor = (mode: Options["mode"], level: number): Wall =>
  buildWall(mode === "remix" ? parseLevel(format, CAMPAIGN[level - 1]!.text) : CLASSIC_WALL);

export function start({ seed, seats, options: { custom, ...options } }: Setup<Options>): State {
  const { level } = options;
  const x = FIELD.middle;
  const state: State = {
    options,
    custom: custom !== "",
    random: seeded(seed),
    tick: 0,
    phase: seats === 0 ? "demo" : "play",
    phaseAt: 0,
    score: 0,
    level,
    paddles: seats === 0 ? 0 : options.paddles,
    wall: custom ? buildWall(playableLevel(format, custom)) : wallFor(options.mode, level),
    paddle: { x, fromX: x, width: usualWidth(options), push: 0, hitAt: -BALL.wait, hitX: x },
    balls: [],
    nextBall: 0,
    drops: [],
    bolts: [],
    fuses: [],
    powers: {},
    // The press that starts a game may still be down, and is not a serve.
    serving: true,
    combo: 0,
    tips: 0,
    progressAt: 0,
    round: { level, began: 0, misses: 0, pickups: 0 },
  };
  readyBall(state);
  if (seats === 0)
    Object.assign(state.balls[0]!, {
      held: null,
      pace: 2,
      vx: BALL.sideways[3],
      vy: -verticalSpeed(state, 2),
    });
  return state;
}
