import { pick, whole } from "../../../core/random.ts";
import type { Emit } from "./events.ts";
import { centreOf, type Direction, DIRECTIONS, travel, within } from "./grid.ts";
import { type Maze, onward } from "./maze.ts";
import { courseOf, COURSES, FOOD_KINDS, type FoodKind, menuOf } from "./menu.ts";
import { tierOf } from "./pace.ts";
import { award } from "./score.ts";
import { type Food, isDemo, type State, type Vaz } from "./state.ts";
import { FOOD, GUN, REACH, VAZ } from "./tuning.ts";

const feasting = (state: State): boolean => state.options.feast || isDemo(state);

export const foodGap = (state: State): number => {
  const [least, most] = feasting(state) ? FOOD.feastGap : FOOD.gap;
  return whole(state.random, least, most);
};

function menu(state: State): readonly FoodKind[] {
  const tier = tierOf(state.level);
  if (state.gunDue && tier > 0) return COURSES.gun.kinds;
  return feasting(state) ? FOOD_KINDS : menuOf(tier);
}

function serve(state: State, maze: Maze, emit: Emit): void {
  const kind = pick(state.random, menu(state));
  const place = centreOf(pick(state.random, maze.lanes));
  const direction = pick(state.random, DIRECTIONS);
  state.foods.push({ ...place, direction, kind, left: whole(state.random, ...FOOD.lasts) });
  state.gunDue = false;
  emit({ type: "food-comes", kind, ...place });
}

function eat(state: State, vaz: Vaz, { kind, x, y }: Food, emit: Emit): void {
  const course = courseOf(kind);
  if (!state.tasted.includes(kind)) state.tasted.push(kind);
  emit({ type: "food-eaten", seat: vaz.seat, kind, x, y });
  award(state, vaz, course.points, emit);
  if (course === COURSES.gun) vaz.gun = GUN.lasts;
  if (course === COURSES.flower || course === COURSES.bug) {
    vaz.fit = { kind: course === COURSES.flower ? "sneeze" : "retch", left: VAZ.fit };
    emit({ type: vaz.fit.kind, seat: vaz.seat, x, y });
  }
}

export function moveFood(state: State, maze: Maze, emit: Emit): void {
  const wander = (food: Food, cell: number): Direction =>
    pick(state.random, onward(maze.exits[cell]!, food.direction));
  state.foods = state.foods.filter((food) => {
    travel(food, FOOD.speed, wander);
    for (const vaz of state.vazes) {
      if (vaz.caught || !within(vaz, food, REACH.food)) continue;
      eat(state, vaz, food, emit);
      return false;
    }
    if (--food.left === 0) emit({ type: "food-goes", kind: food.kind, x: food.x, y: food.y });
    return food.left > 0;
  });
  if (--state.untilFood > 0) return;
  state.untilFood = foodGap(state);
  if (state.foods.length < FOOD.most) serve(state, maze, emit);
}
