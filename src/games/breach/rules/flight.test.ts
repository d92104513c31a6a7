import * as fc from "fast-check";
import { expect, test } from "vitest";
import { between, seeded } from "../../../core/random.ts";
import { typesOf } from "../../../core/testing/events.ts";
import { table } from "../../../core/testing/play.ts";
import { cellAt, court, inDegrees } from "../testing/court.ts";
import { ballSpeed, headingOf } from "./ball.ts";
import { blocksIn, BOXES } from "./grid.ts";
import { rules } from "./index.ts";
import { face, SERVE_BUTTON } from "./input.ts";
import { distanceOf } from "./polar.ts";

test("the ball breaks a soft block and flies on", () => {
  const { state, until } = court({ blocks: [[18, 12, "c"]] });
  expect(until("block-break", SERVE_BUTTON)).toMatchObject({ points: 10 });
  expect(state.cells[cellAt(18, 12)]).toBe(".");
  expect(state.balls[0].dx).toBe(1);
});

test("the ball breaks a hard block and bounces", () => {
  const { state, until } = court({ blocks: [[18, 12, "1"]] });
  expect(until("block-break", SERVE_BUTTON)).toMatchObject({ points: 25 });
  expect(state.cells[cellAt(18, 12)]).toBe(".");
  expect(state.balls[0].dx).toBe(-1);
});

test("the seam between two hard blocks gives one clean bounce", () => {
  const { state, run, launch } = court({
    blocks: [
      [20, 12, "1"],
      [20, 13, "1"],
    ],
    options: { speed: 200, pure: true },
  });
  launch(0, 0, 0, { x: 480, y: 13 * 19.2 });
  expect(typesOf(run(6))).toEqual(["block-break"]);
  expect(state.balls[0].dx).toBeCloseTo(-1);
});

test("the nth block of a trip pays n times its value, and the paddle starts the count again", () => {
  const { state, run } = court({
    blocks: [
      [17, 12, "c"],
      [18, 12, "g"],
      [19, 12, "1"],
      [20, 12, "1"],
    ],
  });
  const points = run(90, SERVE_BUTTON).flatMap((event) => event.points ?? []);
  expect(points).toEqual([10, 20, 75, 25]);
  expect(state.score).toBe(130);
});

test("off a wall the ball turns for home by 4°, then 4.1°, then 4.2°", () => {
  const { state, run, launch, until } = court();
  launch(0, 0, 60, { x: 500, y: 440 });
  until("wall-hit");
  const headings = [0, 1, 1, 1].map((ticks) => (run(ticks), inDegrees(headingOf(state.balls[0]))));
  expect(headings).toEqual([-60, -64, -68.1, -72.3].map((heading) => expect.closeTo(heading)));
  expect(until("paddle-hit").face).toBe("outer");
  expect(state.balls[0].homing).toBe(0);
});

test("a hard block sends it home too", () => {
  const { state, launch, until } = court({ blocks: [[20, 5, "1"]] });
  launch(0, 0, 0, { x: 450, y: 105 });
  until("block-break");
  expect(until("paddle-hit").face).toBe("outer");
  expect(state.tick).toBeLessThan(120);
});

test("the curve has the same shape at any speed, so twice as fast is twice as tight a tick", () => {
  const { state, run, launch, until } = court({ options: { speed: 200 } });
  launch(0, 0, 60, { x: 500, y: 440 });
  until("wall-hit");
  run(1);
  expect(inDegrees(headingOf(state.balls[0]))).toBeCloseTo(-68);
});

test("with Pure the ball mirrors off a wall and flies straight", () => {
  const { state, run, launch, until } = court({ options: { pure: true } });
  launch(0, 0, 60, { x: 400, y: 440 });
  until("wall-hit");
  run(40);
  expect(inDegrees(headingOf(state.balls[0]))).toBeCloseTo(-60);
});

test("after 10 fruitless seconds a wall nudges the ball at a block, and spikes spare it for that trip", () => {
  const { state, run, until } = court();
  expect(typesOf(run(600, SERVE_BUTTON))).not.toContain("nudge");
  until("nudge");
  state.cells = court({ spiky: true }).state.cells;
  until("block-break");
  until("wall-hit");
  expect(state.lives).toBe(3);
});

test("a broken block starts those 10 s again", () => {
  const { state, run, until } = court({ blocks: [[18, 12, "c"]] });
  state.fruitless = 590;
  until("block-break", SERVE_BUTTON);
  expect(typesOf(run(590))).not.toContain("nudge");
});

test("spikes spare a ball only so far", () => {
  const meets = (spared) => {
    const { run, launch } = court({ spiky: true });
    launch(0, 100, 0, { spared });
    return typesOf(run(45))[0];
  };
  expect([220, 190].map(meets)).toEqual(["wall-hit", "ball-spiked"]);
});

test("nudges reach a block that is hidden behind the paddle", () => {
  const { until } = court({ spare: 0, blocks: [[8, 12, "c"]] });
  expect(until("level-clear", SERVE_BUTTON).last).toBe(false);
});

test("the ball never orbits: from anywhere, it is home within 4 s", async () => {
  const start = fc.record({ x: fc.integer({ min: 16, max: 624 }), y: fc.integer({ min: 16, max: 464 }) });
  await fc.assert(
    fc.property(start, fc.integer({ min: 0, max: 359 }), (place, heading) => {
      fc.pre(distanceOf(place) > 58);
      const { run, launch } = court({ blocks: [] });
      const ball = launch(0, 0, heading, { ...place, homing: (4 * Math.PI) / 180 });
      for (let tick = 0; tick < 240 && ball.homing > 0; tick++) run(1);
      expect(ball.homing).toBe(0);
      expect(distanceOf(ball)).toBeLessThan(64);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("in any level and under any hand, a ball stays in the field, out of the blocks and at its speed", async () => {
  const options = fc.record({
    level: fc.integer({ min: 1, max: 30 }),
    speed: fc.integer({ min: 50, max: 200 }),
    difficulty: fc.constantFrom("easy", "normal", "hard"),
    pure: fc.boolean(),
    items: fc.constantFrom("placed", "shower"),
  });
  const inBlock = ({ x, y }, box) =>
    Math.hypot(
      Math.max(box.x - x, 0, x - box.x - box.width),
      Math.max(box.y - y, 0, y - box.y - box.height),
    ) < 5.999;
  await fc.assert(
    fc.property(options, fc.nat(), (options, seed) => {
      const { state, run } = table(rules, { seed, options: { ...options, mode: "time-attack" } });
      const hand = seeded(seed);
      const faults = [];
      for (let tick = 0; tick < 900; tick++) {
        const before = state.balls.map((ball) => ({ ...ball }));
        const speed = ballSpeed(state);
        const quiet =
          run(1, face(state.paddle.facing + between(hand, -0.3, 0.4)) | SERVE_BUTTON).length === 0;
        const boxes = blocksIn(state.cells).map((cell) => BOXES[cell]);
        for (const ball of state.balls) {
          const was = before.find(({ id, held }) => id === ball.id && held === null);
          const flew =
            quiet && was && distanceOf(was) > 58 ? Math.hypot(ball.x - was.x, ball.y - was.y) : speed;
          const inField = Math.abs(ball.x - 320) < 304.001 && Math.abs(ball.y - 240) < 224.001;
          if (!inField || Math.abs(flew - speed) > 1e-9 || boxes.some((box) => inBlock(ball, box)))
            faults.push(tick);
        }
      }
      expect(faults).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});
