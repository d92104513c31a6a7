import { expect, test } from "vitest";
import { typesOf } from "../../../core/testing/events.ts";
import { degrees } from "../../../core/trig.ts";
import { court, inDegrees } from "../testing/court.ts";
import { ITEM_LOOKS } from "../view/items.ts";
import { sounds } from "../view/sounds.ts";
import { headingOf } from "./ball.ts";
import { ITEMS } from "./grid.ts";
import { face, SERVE_BUTTON } from "./input.ts";
import { bearingOf } from "./polar.ts";

test("each item has a sign and a sound of its own", () => {
  const kinds = Object.values(ITEMS);
  expect(kinds).toHaveLength(11);
  expect(new Set(kinds.map((kind) => ITEM_LOOKS[kind].glyph)).size).toBe(11);
  expect(new Set(kinds.map((kind) => JSON.stringify(sounds[kind]))).size).toBe(11);
});

test.each(["c", "1"])("the item in block %s drifts to the centre, where the paddle catches it", (block) => {
  const { until } = court({ blocks: [[18, 12, block, "w"]] });
  expect(until("item-freed", SERVE_BUTTON).kind).toBe("wide");
  expect(until("item-caught")).toMatchObject({ kind: "wide", y: expect.closeTo(240) });
});

test("an item that meets the open side is gone at the centre, and does nothing", () => {
  const { state, run } = court();
  state.items.push(
    { kind: "narrow", bearing: Math.PI, distance: 100 },
    { kind: "wide", bearing: 2, distance: 110 },
  );
  expect(typesOf(run(200))).toEqual(["item-dodged", "item-missed"]);
  expect(state.powers).toEqual({});
});

test("Multiball makes three of each ball, up to nine, and only the last ball costs a life", () => {
  const { state, run, launch, give } = court({ spiky: true });
  launch(0, 100, 0);
  give("multiball");
  expect(state.balls.map((ball) => Math.round(inDegrees(headingOf(ball))))).toEqual([0, -25, 25]);
  give("multiball");
  give("multiball");
  expect(state.balls).toHaveLength(9);
  const types = typesOf(run(90));
  expect(types.filter((type) => type === "ball-spiked")).toHaveLength(9);
  expect(state.lives).toBe(2);
});

test.each([
  ["wide", 240, 20],
  ["narrow", 120, 10],
])("%s makes the paddle %d° for %d s", (kind, arc, seconds) => {
  const { state, run, give } = court();
  give(kind);
  run(seconds * 60 - 2);
  expect(inDegrees(2 * state.paddle.half)).toBeCloseTo(arc);
  expect(typesOf(run(20))).toEqual(["power-over"]);
  expect(inDegrees(2 * state.paddle.half)).toBeCloseTo(180);
});

test.each([
  ["slow", "rush", 3.25],
  ["rush", "slow", 6.75],
])("%s ends %s, and sets the ball's speed to %d", (kind, opposite, speed) => {
  const { run, launch, give } = court();
  give(opposite);
  give(kind);
  const ball = launch(0, 100, 0);
  run(1);
  expect(ball.x).toBeCloseTo(420 + speed);
});

test.each(Object.entries({ slow: 12, fire: 8, catch: 15, blast: 8, rush: 8 }))(
  "%s lasts %d s",
  (kind, seconds) => {
    const { run, give } = court();
    give(kind);
    expect([seconds * 60 - 2, 1].map((ticks) => typesOf(run(ticks)))).toEqual([[], ["power-over"]]);
  },
);

test("a Fireball flies on through hard blocks, and spikes only put it out", () => {
  const { state, run, give } = court({
    spiky: true,
    blocks: [
      [18, 12, "1"],
      [19, 12, "1"],
    ],
  });
  give("fire");
  expect(typesOf(run(60, SERVE_BUTTON))).toEqual(["serve", "block-break", "block-break", "fire-out"]);
  expect(state.powers).toEqual({});
  expect(state.lives).toBe(3);
});

test("Catch holds the ball where it lands, until the next serve", () => {
  const { state, run, launch, give, until } = court();
  give("catch");
  launch(30, 100, 210);
  until("paddle-hit");
  run(100, face(degrees(90)));
  expect(inDegrees(bearingOf(state.balls[0]))).toBeCloseTo(120);
  expect(inDegrees(until("serve", SERVE_BUTTON).heading)).toBeCloseTo(96);
});

test("Guard draws the spikes in for 12 s, and they are out again before they hurt", () => {
  const { state, run, give, until } = court({ spiky: true });
  give("guard");
  expect(typesOf(run(300))).toEqual(["spikes-in"]);
  expect(typesOf(run(390, SERVE_BUTTON))).toContain("wall-hit");
  expect(state.spikes).toBe(0);
  until("power-over");
  expect(state.spikes).toBeCloseTo(1);
  until("life-lost");
});

test("with Blast a block takes the four beside it, but not those at its corners", () => {
  const beside = [
    [18, 11, "1"],
    [18, 13, "c"],
    [19, 12, "1"],
  ];
  const { state, give, until } = court({ blocks: [[18, 12, "1"], ...beside, [19, 13, "c"]] });
  give("blast");
  until("blast", SERVE_BUTTON);
  expect(state.blocksLeft).toBe(12 + 1);
});

test("Pulse breaks the 12 blocks nearest to the centre, for their plain value, and frees their items", () => {
  const near = Array.from({ length: 12 }, (_, index) => [18, 6 + index, "1", index ? "." : "s"]);
  const { state, give } = court({ blocks: near });
  give("pulse");
  expect(state).toMatchObject({ cells: court().state.cells, score: 12 * 25, items: [{ kind: "slow" }] });
});

test("Extra ball adds one, up to 5, and against the clock takes 5 s off", () => {
  const { state, give } = court();
  expect([1, 2, 3].map(() => (give("extra"), state.lives))).toEqual([4, 5, 5]);
  const timed = court({ options: { mode: "time-attack" } });
  timed.state.clock = 1000;
  timed.give("extra");
  expect(timed.state.clock).toBe(700);
});
