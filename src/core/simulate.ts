import type { Bot, Game, Skill } from "./game.ts";
import type { GameEvent, Rules, Setup } from "./rules.ts";
import { Timeline } from "./timeline.ts";

export interface Until {
  ticks: number;
  /** Counted by `level-clear`, which a game emits on the tick that pays the bonus. */
  levels?: number | undefined;
}

/** Each seat's bot has a seed of its own, so that two of one skill do not move as one. */
export const seatBot = (game: Game, skill: Skill, seed: number, seat: number): Bot =>
  game.bot(skill, (seed + 0x9e3779b9 * (seat + 1)) >>> 0);

/** Lets bots play, one a seat, until the game is over or a limit is reached. */
export function simulate(
  rules: Rules,
  setup: Setup,
  bots: readonly Bot[],
  until: Until,
  listener?: (event: GameEvent) => void,
): Timeline {
  const timeline = new Timeline(rules, setup);
  const { ticks, levels = Infinity } = until;
  let cleared = 0;
  const hear = (event: GameEvent): void => {
    if (event.type === "level-clear") cleared++;
    listener?.(event);
  };
  while (timeline.tick < ticks && cleared < levels && !timeline.standing.over) {
    timeline.advance(
      bots.map((bot, seat) => bot(timeline.state, seat)),
      hear,
    );
  }
  return timeline;
}
