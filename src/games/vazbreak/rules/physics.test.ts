import * as fc from "fast-check";
import { expect, test } from "vitest";
import { between, chance, pick, seeded } from "../../../core/random.ts";
import { checksum } from "../../../core/state.ts";
import { typesOf } from "../../../core/testing/events.ts";
import { cellX, cellY, court, wallText } from "../testing/court.ts";
import { BLOCKS, isTarget } from "./block-kinds.ts";
import { format } from "./format.ts";
import { pointAt } from "./input.ts";
import { PICKUP_IDS } from "./pickup-kinds.ts";
import { cellsWith } from "./wall.ts";

const SLACK = 1e-6;

const gap = ({ x, y }, middleX, middleY, width, height) =>
  Math.hypot(Math.max(0, Math.abs(x - middleX) - width / 2), Math.max(0, Math.abs(y - middleY) - height / 2));

/** What a ball is inside, if anything. Sliders break at a touch, so they are left out. */
function intrusion({ wall, paddle }, ball) {
  if (ball.x < 33 - SLACK || ball.x > 770 + SLACK || ball.y < 33 - SLACK) return "the border";
  if (gap(ball, paddle.x, 567.5, paddle.width, 15) < 8 - SLACK) return "the paddle";
  const [column, row] = [Math.floor((ball.x - 28) / 50), Math.floor((ball.y - 56) / 18)];
  for (let c = Math.max(0, column - 1); c <= Math.min(14, column + 1); c++) {
    for (let r = row - 1; r <= row + 1; r++) {
      const kind = BLOCKS[wall.cells[r * 15 + c]];
      if (kind && !kind.slides && gap(ball, cellX(c), cellY(r), 47, 15) < 8 - SLACK) return "a block";
    }
  }
  return null;
}

const randomRows = (random, tiles, density) =>
  Array.from({ length: 18 }, () =>
    Array.from({ length: 15 }, () => (chance(random, density) ? pick(random, tiles) : ".")).join(""),
  );

test("of 10,000 balls at top speed, none tunnels, burrows or sticks", async () => {
  const BALLS_A_WALL = 100;
  const property = fc.property(fc.nat(), (seed) => {
    const random = seeded(seed);
    // A shelf of steel from wall to wall, which nothing may get above.
    const rows = randomRows(random, ["#", "#", "3", "r"], 0.2)
      .with(0, "g".repeat(15))
      .with(1, "#".repeat(15));
    for (let fired = 0; fired < BALLS_A_WALL; fired++) {
      const { state, launch, run } = court(
        { mode: "classic", difficulty: "hard", level: 3, always: "fast" },
        rows,
      );
      const vx = pick(random, [-9, -7, -5, -3, -2, 2, 3, 5, 7, 9]);
      const ball = launch(
        between(random, 33, 770),
        between(random, 390, 550),
        vx,
        pick(random, [-12, -12, 12]),
      );
      ball.pace = 2;
      let still = 0;
      for (let tick = 0; tick < 60 && state.phase === "play"; tick++) {
        const { x, y } = ball;
        run(1, pointAt(ball.x + between(random, -90, 90)));
        still = Math.hypot(ball.x - x, ball.y - y) < 1 ? still + 1 : 0;
        const fault = intrusion(state, ball) ?? (ball.y < cellY(1) ? "the attic" : still > 2 && "a rut");
        if (fault) throw new Error(`Ball ${fired} is in ${fault} at tick ${tick}`);
      }
    }
  });
  await expect(fc.assert(property, { seed: 1, numRuns: 10_000 / BALLS_A_WALL })).resolves.toBeUndefined();
});

test("a paddle that slides into the ball returns it once", () => {
  const { launch, run } = court();
  const ball = launch(480, 560, 2, 3);
  expect(typesOf(run(20, pointAt(470))).filter((type) => type === "paddle-hit")).toHaveLength(1);
  expect(ball.y).toBeLessThan(520);
});

test.each([
  [567, true],
  [568, false],
])("met from the side at y = %i, by the paddle's middle, a ball is returned: %s", (y, returned) => {
  const { launch, run } = court();
  launch(480, y, 2, 3);
  expect(typesOf(run(1, pointAt(470))).includes("paddle-hit")).toBe(returned);
});

test("a paddle that is too late knocks the ball down, even against the border", () => {
  const { state, launch, run, until } = court();
  const ball = launch(34, 572, -2, 3);
  run(1, pointAt(0));
  expect(intrusion(state, ball)).toBeNull();
  expect(typesOf(until("life-lost", pointAt(0)))).not.toContain("paddle-hit");
});

test("a paddle and a ball that swap sides within a tick collide", () => {
  const { launch, run } = court();
  launch(500, 556, -9, 3);
  expect(typesOf(run(1, pointAt(620)))).toContain("paddle-hit");
});

test("two balls lost in one tick cost one paddle", () => {
  const { state, launch, until } = court({}, {});
  state.balls.push({ ...launch(60, 590, 2, 9), id: 9 });
  until("life-lost");
  expect(state.paddles).toBe(2);
});

test("a ball that goes round a loop is nudged out of it", () => {
  // Between these shelves, it goes from wall to wall and back for ever.
  const { launch, run } = court({}, { 3: "#".repeat(15), 9: "#".repeat(15) });
  const ball = launch(400, cellY(6), 5, 5);
  const speeds = new Set(Array.from({ length: 600 }, () => run(1) && Math.abs(ball.vx)));
  expect(speeds.size).toBeGreaterThan(2);
});

test("so is one that keeps coming back to a paddle that stands still", () => {
  const game = court({}, { 17: "#".repeat(15) });
  const nudged = Array.from({ length: 20 }, () => {
    game.bounce();
    const { vx } = game.state.balls[0];
    game.until("block-held");
    return game.state.balls[0].vx !== vx;
  });
  expect(nudged.indexOf(true)).toBe(14);
});

test("but a ball that the player is steering is left alone", () => {
  const game = court({}, { 17: "#".repeat(15) });
  for (let rally = 0; rally < 20; rally++) {
    game.run(1, pointAt(rally % 2 ? 300 : 400));
    game.bounce();
    const { vx } = game.state.balls[0];
    game.until("block-held");
    expect(game.state.balls[0].vx).toBe(vx);
  }
});

test("any blocks with any pick-ups keep the ball out of things and the count true", async () => {
  const tiles = format.layers[0].tiles.map((tile) => tile.char);
  const property = fc.property(
    fc.nat(),
    fc.subarray(tiles, { minLength: 1 }),
    fc.array(fc.constantFrom(...PICKUP_IDS), { minLength: 8, maxLength: 20 }),
    (seed, some, pickups) => {
      const random = seeded(seed);
      const game = court(
        { paddles: 5, custom: wallText({ 0: "g" }) },
        randomRows(random, [...some, "g"], 0.4),
      );
      const { state } = game;
      state.wall.drops = 50;
      for (const kind of pickups) {
        const { score } = state;
        if (state.phase === "play") game.give(kind);
        for (let tick = 0; tick < 90; tick++) {
          game.run(1, pointAt((state.balls[0]?.x ?? 400) + between(random, -45, 45)) | (tick & 4));
          const fault = state.balls.map((ball) => intrusion(state, ball)).find(Boolean);
          if (fault) throw new Error(`A ball is in ${fault} at tick ${state.tick}`);
        }
        expect(state.wall.left).toBe(cellsWith(state.wall.cells, isTarget).length);
        expect(state.balls.length).toBeLessThanOrEqual(12);
        expect(state.score).toBeGreaterThanOrEqual(score);
        checksum(state);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
