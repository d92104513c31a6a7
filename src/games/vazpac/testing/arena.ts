import { table } from "../../../core/testing/play.ts";
import { withTile } from "../../../core/tiles.ts";
import { cellOf, centreOf } from "../rules/grid.ts";
import { rules } from "../rules/index.ts";
import { steering } from "../rules/state.ts";

export const KEY = { right: steering(0), down: steering(1), left: steering(2), up: steering(3) };

export const at = (column, row) => ({ ...centreOf(cellOf(column, row)) });

export const put = (mover, column, row, direction = mover.direction) =>
  Object.assign(mover, at(column, row), { direction });

/**
 * A game just past "Go!", with every ghost kept in jail and no food or demon to come.
 * In the first maze Vaz is at column 12 of row 13, heading left along a lane that ends at column 5.
 * It has ways up at columns 11 and 7, and down at 7 and 5.
 */
export function arena(options = {}, { seed = 1, seats = 1 } = {}) {
  const { state, run } = table(rules, { seed, seats, options });
  run(120);
  for (const ghost of state.ghosts) ghost.sentence = 1e9;
  state.untilFood = state.untilDemon = 1e9;
  const [vaz] = state.vazes;
  return {
    state,
    run,
    vaz,
    /** Lets a ghost out, at a place. */
    free: (index, place, more = {}) =>
      Object.assign(state.ghosts[index], { x: place.x, y: place.y, sentence: 0 }, more),
    /** Puts a tile under Vaz, who must be near the centre of a cell, and plays a tick. */
    feed: (tile) => {
      const cell = Math.floor((vaz.x - 25) / 30) + 25 * Math.floor(vaz.y / 30);
      state.pellets = withTile(state.pellets, cell, tile);
      Object.assign(vaz, centreOf(cell));
      return run(1);
    },
    serve: (kind) => {
      state.foods.push({ x: vaz.x, y: vaz.y, direction: vaz.direction, kind, left: 1000 });
      return run(1);
    },
    /** Plays to the start of whatever follows this level. */
    finishLevel: () => {
      state.pelletsLeft = 0;
      return run(121);
    },
  };
}

/** A game in which nothing can catch Vaz. */
export function safari(options = {}, seed = 1) {
  const game = table(rules, { seed, options });
  game.run(120);
  game.state.vazes[0].shield = 1e9;
  return game;
}
