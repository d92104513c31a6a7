import { expect, test } from "vitest";
import { ofType } from "../../../core/testing/events.ts";
import { arena, at, put } from "../testing/arena.ts";
import { LEFT, RIGHT } from "./grid.ts";
import { preyOf, targetOf } from "./hunting.ts";
import { ghostSpeed } from "./pace.ts";

/** Vaz is at (12, 15), heading left. */
function hunters(clock) {
  const game = arena({ mode: "remix" });
  game.state.clock = clock;
  const target = (index, place, more = {}) => {
    const { x, y } = targetOf(game.state, game.free(index, place, more), game.vaz);
    return { x, y };
  };
  return { ...game, target };
}
const CHASING = 400;

test("Remix has four ghosts at 2 px a tick, one more every second level, and Vaz's speed from level 9", () => {
  const packs = [1, 2, 3, 8, 9, 20].map((level) => arena({ mode: "remix", level }).state);
  expect(packs.map(({ ghosts }) => ghosts.length)).toEqual([4, 4, 5, 7, 8, 9]);
  expect(packs.map(ghostSpeed)).toEqual([2, 2.125, 2.25, 2.875, 3, 3]);
});

test("red hunts Vaz directly, and violet lies in wait four cells ahead of him", () => {
  const { target } = hunters(CHASING);
  expect(target(0, at(1, 3))).toEqual(at(12, 15));
  expect(target(1, at(1, 3))).toEqual(at(8, 15));
});

test("blue closes a pincer from the side opposite red", () => {
  const { target, free } = hunters(CHASING);
  free(0, at(15, 13));
  expect(target(2, at(1, 3))).toEqual(at(5, 17));
});

test("green chases from afar, and loses its nerve within six cells", () => {
  const { target } = hunters(CHASING);
  expect(target(3, at(19, 15))).toEqual(at(12, 15));
  expect(target(3, at(17, 15))).toEqual({ x: 25, y: 570 });
});

test("scattering ghosts make for a corner each, but a demon goes on chasing", () => {
  const { target } = hunters(0);
  expect([0, 1, 2, 3].map((index) => target(index, at(1, 3)))).toEqual([
    { x: 775, y: 0 },
    { x: 25, y: 0 },
    { x: 775, y: 570 },
    { x: 25, y: 570 },
  ]);
  expect(target(1, at(1, 3), { mood: "demonic" })).toEqual(at(12, 15));
});

test("they scatter for 6 s and chase for 18, turning round at each change", () => {
  const { run, free } = hunters(0);
  expect(ofType(run(359), "chase")).toEqual([]);
  const ghost = free(0, { ...at(10, 3), x: at(10, 3).x + 9 }, { direction: RIGHT });
  expect(ofType(run(1), "chase")).toHaveLength(1);
  expect(ghost.direction).toBe(LEFT);
  free(0, at(12, 10), { sentence: 1e9 });
  expect(ofType(run(1079), "scatter")).toEqual([]);
  expect(ofType(run(1), "scatter")).toHaveLength(1);
});

/** The second Vaz is caught at (9, 15). */
function partnerCaught() {
  const game = arena({ mode: "remix" }, { seats: 2 });
  const partner = put(game.state.vazes[1], 9, 15);
  game.free(0, partner);
  game.run(1);
  game.free(0, at(12, 10), { sentence: 1e9 });
  return { ...game, partner };
}

test("a caught partner waits, costs no life, and is freed by a touch with 2 s of safety", () => {
  const { state, partner, run, free } = partnerCaught();
  const { x, y } = partner;
  put(state.vazes[0], 1, 17);
  run(60);
  put(state.vazes[0], 12, 15, LEFT);
  expect(partner).toMatchObject({ x, y, caught: true });
  expect(ofType(run(25), "rescue")).toMatchObject([{ seat: 0 }]);
  put(state.vazes[0], 1, 17);
  free(0, partner);
  run(1);
  expect(partner.shield).toSatisfy((ticks) => ticks > 100 && ticks < 120);
  expect([partner.caught, state.lives]).toEqual([false, 5]);
});

test("partners who keep close do not free each other in the instant that they are caught", () => {
  const { state, vaz, run, free } = arena({ mode: "remix" }, { seats: 2 });
  Object.assign(state.vazes[1], { x: vaz.x + 15, direction: LEFT });
  free(0, { x: vaz.x - 40, y: vaz.y }, { direction: RIGHT });
  expect(ofType(run(15), "life-lost")).toHaveLength(1);
});

test("ghosts leave a caught Vaz for the one who is free", () => {
  const { state, vaz, partner, free } = partnerCaught();
  expect(preyOf(state, free(0, partner))).toBe(vaz);
});

test("a pill frees a caught partner from anywhere", () => {
  const { partner, feed } = partnerCaught();
  feed("o");
  expect(partner.caught).toBe(false);
});

test("when both are caught, one shared life is lost", () => {
  const { state, vaz, run, free } = partnerCaught();
  free(0, vaz);
  expect(ofType(run(130), "life-lost")).toHaveLength(1);
  expect([state.lives, ...state.vazes.map(({ caught }) => caught)]).toEqual([4, false, false]);
});
