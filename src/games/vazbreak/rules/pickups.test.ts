import { expect, test } from "vitest";
import { typesOf } from "../../../core/testing/events.ts";
import { cellX, cellY, court, frameSpeed } from "../testing/court.ts";
import { pointAt, SERVE } from "./input.ts";
import { PICKUP_IDS, PICKUPS } from "./pickup-kinds.ts";
import { has } from "./state.ts";

/** A game with the ball parked and some pick-ups just caught. */
function caught(kinds, rows = {}) {
  const game = court({}, rows);
  game.park();
  for (const kind of kinds) game.give(kind);
  return game;
}

test.each(PICKUP_IDS)("a block that holds %s drops it, and catching it pays 50", (kind) => {
  const game = court({}, { 9: `.......${PICKUPS[kind].char}` });
  game.knock(7, 9);
  game.park();
  expect(game.until("pickup").at(-1).kind).toBe(kind);
  expect(game.state.score).toBe(70);
});

test("a pick-up that is not caught does nothing", () => {
  const game = court({}, { 9: "e" });
  game.knock(0, 9);
  game.park();
  expect(game.run(300)).toEqual([]);
  expect(game.state.drops).toEqual([]);
});

test("coloured blocks drop pick-ups of every kind, as often as their wall says", () => {
  const game = court({}, { 9: "g" });
  const wall = { ...game.state.wall, drops: 25 };
  const kinds = Array.from({ length: 2000 }, () => {
    game.state.wall = { ...wall };
    game.knock(0, 9);
    return game.state.drops.pop()?.kind ?? [];
  }).flat();
  expect(Math.abs(kinds.length - 500)).toBeLessThan(60);
  expect(new Set(kinds).size).toBe(17);
});

test("no other block drops one by chance", () => {
  const game = court({}, { 9: "/" });
  const wall = { ...game.state.wall, drops: 50 };
  for (let i = 0; i < 30; i++) {
    game.state.wall = { ...wall };
    game.knock(0, 9);
    expect([game.tile(0, 9), game.state.drops]).toEqual([".", []]);
  }
});

test.each(
  Object.entries({
    wide: 20,
    catch: 15,
    laser: 8,
    fire: 7,
    slow: 10,
    floor: 15,
    blast: 8,
    sight: 20,
    double: 12,
    magnet: 20,
    narrow: 10,
    fast: 8,
    fog: 8,
    zigzag: 8,
  }),
)("%s lasts %i s", (kind, seconds) => {
  const { state, run } = caught([kind], { 17: "#".repeat(15) });
  run(seconds * 60 - 1);
  expect(has(state, kind)).toBe(true);
  run(1);
  expect(has(state, kind)).toBe(false);
});

test("a miss ends every pick-up", () => {
  const game = caught(["wide", "laser"]);
  game.miss();
  game.until("serve");
  expect([game.state.paddle.width, has(game.state, "laser")]).toEqual([80, false]);
});

test("Multiball makes three of each ball, up to 12", () => {
  const game = caught([]);
  expect([1, 2, 3].map(() => game.give("multi") && game.state.balls.length)).toEqual([3, 9, 12]);
});

test("new balls spread out, so that they can be returned one by one", () => {
  const game = court({}, {});
  game.launch(400, 400, 2, -5);
  game.give("multi");
  game.run(30);
  expect(new Set(game.state.balls.map(({ y }) => Math.round(y))).size).toBe(3);
});

test("only the last ball costs a paddle", () => {
  const game = caught(["multi"]);
  game.launch(60, 590, 2, 9);
  game.until("ball-lost");
  expect([game.state.paddles, game.state.balls.length]).toEqual([3, 2]);
});

test.each([
  [["wide"], 120],
  [["narrow"], 52],
  [["narrow", "wide"], 120],
])("after %j the paddle is %i px wide", (kinds, width) => {
  const { state, run } = caught(kinds);
  run(30);
  expect(state.paddle.width).toBe(width);
});

test.each([
  [["slow"], 3.25],
  [["fast"], 6.5],
  [["fast", "slow"], 3.25],
])("after %j a ball of 5 px a frame moves %d", (kinds, speed) => {
  const { launch, run } = caught(kinds);
  const ball = launch(400, 450, 2, 5);
  run(1);
  expect(frameSpeed(ball.y - 450)).toBe(speed);
});

test("Catch holds the ball until it is served, on the course that it was caught for", () => {
  const game = caught(["catch"]);
  game.bounce(-45);
  game.run(100, pointAt(600));
  const [ball] = game.state.balls;
  expect([Math.round(ball.x), ball.y]).toEqual([555, 552]);
  game.run(2, SERVE);
  expect([ball.held, Math.sign(ball.vx), frameSpeed(ball.vx)]).toEqual([null, -1, 9]);
});

test("Laser fires from both tips, one hit a bolt, and a shield stops it", () => {
  const game = caught(["laser"], { 9: "......2.^" });
  expect(typesOf(game.until("block-hurt"))).toContain("block-held");
  expect([game.tile(6, 9), game.tile(8, 9)]).toEqual(["A", "^"]);
});

test("a Fireball cuts through bronze and shields without turning", () => {
  const game = caught(["fire"], { 8: "...3", 9: "...^" });
  game.knock(3, 9);
  game.run(6);
  expect([game.tile(3, 8), game.tile(3, 9), Math.sign(game.state.balls[0].vy)]).toEqual([".", ".", -1]);
});

test("Floor bounces a ball that the paddle missed", () => {
  const { launch, until } = caught(["floor"]);
  const ball = launch(100, 530, 2, 9);
  until("floor-hit");
  expect(ball.vy).toBeLessThan(0);
});

test("an Extra paddle adds one, up to 9", () => {
  expect(caught(["life"]).state.paddles).toBe(4);
  expect(caught(Array(8).fill("life")).state.paddles).toBe(9);
});

test("Blast makes a bomb of whatever the ball hits", () => {
  const game = caught(["blast"], { 9: ".ggggg" });
  game.knock(3, 9);
  game.until("blast");
  expect(game.state.wall.cells.substr(9 * 15, 6)).toBe(".g...g");
});

test("Double doubles what blocks pay", () => {
  expect(caught(["double"], { 9: "...r" }).knock(3, 9).at(-1).points).toBe(100);
});

test("Magnet draws good pick-ups to the paddle, and leaves bad ones", () => {
  const { state, run } = caught(["magnet"]);
  state.drops.push({ kind: "wide", x: 100, y: 200 }, { kind: "narrow", x: 100, y: 200 });
  expect(run(200).map((event) => event.kind)).toEqual(["wide"]);
});

test("Storm strikes six blocks down", () => {
  const { state, run } = caught(["storm"]);
  run(15);
  expect(state.wall.left).toBe(9);
});

test("Zigzag swings the ball about, but not in the last stretch", () => {
  const swings = (y) => {
    const { launch, run } = caught(["zigzag"]);
    const ball = launch(cellX(3), y, 3, 3);
    return new Set(Array.from({ length: 40 }, () => run(1) && ball.vx)).size > 1;
  };
  expect([swings(cellY(4)), swings(405)]).toEqual([true, false]);
});
