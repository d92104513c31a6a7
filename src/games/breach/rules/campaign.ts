// From the start of a run, through its levels and lost balls, to its end.
import type { Level } from "../../../core/level.ts";
import { playableLevel } from "../../../core/level-text.ts";
import { chance, seeded, whole } from "../../../core/random.ts";
import type { Setup } from "../../../core/rules.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { degrees, wrapAngle } from "../../../core/trig.ts";
import { builtInLevel, LEVEL_COUNT } from "../levels/index.ts";
import type { Emit } from "./events.ts";
import { blocksIn, EMPTY, isBlock, ITEM_CHARS } from "./grid.ts";
import { layoutOf, serveAngle } from "./layout.ts";
import { levelFormat } from "./level-format.ts";
import type { Options } from "./options.ts";
import { carry } from "./paddle.ts";
import { againstClock, type Ball, enter, type State } from "./state.ts";
import { CENTRE, DIFFICULTIES, ITEM, MOST_LIVES, POINTS, TIME_ATTACK } from "./tuning.ts";

export function placeBall(state: State): void {
  const id = state.ballsMade++;
  const ball: Ball = { id, ...CENTRE, dx: 1, dy: 0, homing: 0, held: 0, chain: 0, spared: 0 };
  carry(state, ball, 0);
  state.balls = [ball];
  state.fruitless = 0;
}

/** Where the options overrule the level's own items. */
function scatterItems({ cells, options, random }: State): string {
  const holds = (block: string): boolean =>
    options.items === "shower" && isBlock(block) && chance(random, ITEM.shower);
  return Array.from(cells, (block) =>
    holds(block) ? ITEM_CHARS[whole(random, 0, ITEM_CHARS.length - 1)] : EMPTY,
  ).join("");
}

function openLevel(state: State, level: Level): void {
  Object.assign(state, layoutOf(level));
  if (state.options.items !== "placed") state.loot = scatterItems(state);
  state.name = level.name;
  state.blocksLeft = blocksIn(state.cells).length;
  state.levelTicks = 0;
  state.clean = true;
  state.spikes = 1;
  state.paddle.facing = wrapAngle(serveAngle(level));
  placeBall(state);
  enter(state, "opening");
}

export function start({ seed, seats, options: { custom, ...options } }: Setup<Options>): State {
  const level = custom ? 1 : options.level;
  const count = custom ? 1 : againstClock(options) ? TIME_ATTACK.levels : LEVEL_COUNT;
  const state: State = {
    options,
    custom: custom !== "",
    demo: seats === 0,
    random: seeded(seed),
    tick: 0,
    phase: "opening",
    since: 0,
    level,
    lastLevel: Math.min(LEVEL_COUNT, level + count - 1),
    name: "",
    cells: "",
    loot: "",
    blocksLeft: 0,
    levelTicks: 0,
    fruitless: 0,
    clean: true,
    spikes: 1,
    paddle: { facing: 0, half: degrees(options.arc / 2), turn: 0, struckAt: -TICKS_PER_SECOND },
    balls: [],
    ballsMade: 0,
    items: [],
    powers: {},
    lives: DIFFICULTIES[options.difficulty].balls,
    score: 0,
    clock: 0,
  };
  if (state.demo) state.level = whole(state.random, 1, LEVEL_COUNT);
  openLevel(state, custom ? playableLevel(levelFormat, custom) : builtInLevel(state.level));
  return state;
}

export function nextLevel(state: State): void {
  state.level = (state.level % LEVEL_COUNT) + 1;
  openLevel(state, builtInLevel(state.level));
}

function stopPlay(state: State, phase: State["phase"]): void {
  state.balls = [];
  state.items = [];
  state.powers = {};
  enter(state, phase);
}

export const timeBonus = ({ levelTicks }: State): number =>
  POINTS.second * Math.max(0, Math.floor((POINTS.par - levelTicks) / TICKS_PER_SECOND));

export function clearLevel(state: State, emit: Emit): void {
  const last = state.level === state.lastLevel && !state.demo;
  state.score += timeBonus(state);
  if (state.clean && !againstClock(state.options)) state.lives = Math.min(MOST_LIVES, state.lives + 1);
  stopPlay(state, last ? "won" : "cleared");
  emit({ type: "level-clear", last });
}

export function endRun(state: State, emit: Emit): void {
  stopPlay(state, "over");
  emit({ type: "game-over" });
}

export function loseLife(state: State, emit: Emit): void {
  const timed = againstClock(state.options);
  state.clean = false;
  if (timed) state.clock += TIME_ATTACK.penalty;
  else if (!state.demo) state.lives--;
  emit({ type: "life-lost", timed });
  if (state.lives === 0) endRun(state, emit);
  else stopPlay(state, "lost");
}
