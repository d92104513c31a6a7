import { describe, expect, test } from "vitest";
import { typesOf } from "../../../core/testing/events.ts";
import { table } from "../../../core/testing/play.ts";
import { cellX, cellY, court, frameSpeed } from "../testing/court.ts";
import { LEFT, pointAt, RIGHT, SERVE } from "./input.ts";
import { rules } from "./rules.ts";
import { cellsWith, centreOf, setTile } from "./wall.ts";

/** Opens a shaft under a block of the classic wall, and hits it. */
function dig(game, column, row) {
  for (let below = row + 1; below < 13; below++) setTile(game.state.wall, below * 15 + column, ".");
  return game.knock(column, row);
}

describe("the field", () => {
  test("a game starts on level 1 with no score, 3 paddles, and a 60 px paddle in the middle", () => {
    const { state } = court();
    expect(rules.standing(state)).toEqual({ scores: [0], level: 1, lives: 3, over: false, winners: [] });
    expect(state.paddle).toMatchObject({ x: 400, width: 60 });
  });

  test("135 blocks stand in 9 rows from (28, 128), red above blue above green", () => {
    const { wall } = court().state;
    const blocks = cellsWith(wall.cells, Boolean).map((cell) => {
      const { x, y } = centreOf(wall, cell);
      return [wall.cells[cell], x - 47 / 2, y - 15 / 2];
    });
    const rows = { r: [128, 146, 164], b: [182, 200, 218], g: [236, 254, 272] };
    expect(blocks).toEqual(
      Object.entries(rows).flatMap(([tile, ys]) =>
        ys.flatMap((y) => Array.from({ length: 15 }, (_, i) => [tile, 28 + 50 * i, y])),
      ),
    );
  });

  test.each([
    ["left", [40, 400, -5, 3], { x: 25 }, [1, 1]],
    ["right", [760, 400, 5, 3], { x: 778 }, [-1, 1]],
    ["top", [400, 45, 5, -3], { y: 25 }, [1, 1]],
  ])("the 16 px ball turns at the %s border", (_, course, face, signs) => {
    const { launch, until } = court();
    const ball = launch(...course);
    const [[axis, place]] = Object.entries(face);
    expect(until("wall-hit").at(-1)[axis]).toBeCloseTo(place);
    expect([ball.vx, ball.vy].map(Math.sign)).toEqual(signs);
  });
});

describe("points and levels", () => {
  test.each([
    ["green", 12, 10],
    ["blue", 9, 20],
    ["red", 6, 50],
  ])("a %s block goes in one hit, from row %i, for %i points", (_, row, points) => {
    const game = court();
    dig(game, 7, row);
    expect([game.state.score, game.tile(7, row)]).toEqual([points, "."]);
  });

  test("Classic has no multiplier, pick-ups or lightning", () => {
    const game = court();
    for (let column = 0; column < 15; column++) game.knock(column, 12);
    game.state.wall.left = 1;
    game.bounce();
    expect(game.state).toMatchObject({ score: 150, drops: [], fuses: [] });
  });

  test("a cleared wall adds 500, then comes a new wall, a slow ball and the paddle in the middle", () => {
    const game = court();
    const fresh = { ...game.state.wall };
    game.run(60, LEFT);
    game.state.balls[0].pace = 2;
    expect(typesOf(game.clear())).toContain("level-clear");
    expect(game.state).toMatchObject({ score: 510, level: 2, paddles: 3 });
    game.until("serve");
    expect(game.state.wall).toEqual(fresh);
    expect(game.state.paddle.x).toBe(400);
    expect(frameSpeed(game.state.balls[0].vy)).toBe(3);
  });

  test("with a number of walls to win, the last of them ends the game", () => {
    const game = court({ level: 5, walls: 2 });
    game.clear();
    game.until("level-start");
    game.clear();
    expect(rules.standing(game.state)).toMatchObject({ level: 6, over: true, winners: [0] });
  });
});

describe("the paddle", () => {
  test("arrow keys move it 15 px a frame at most, and a tap is a small move", () => {
    const { state, run } = court();
    const moves = Array.from({ length: 12 }, () => {
      run(1, RIGHT);
      return frameSpeed(state.paddle.x - state.paddle.fromX);
    });
    expect(moves).toEqual([2.5, 5, 7.5, 10, 12.5, 15, 15, 15, 15, 15, 15, 15]);
    const { x } = state.paddle;
    run(5);
    expect(state.paddle.x).toBe(x);
  });

  test("it reaches from wall to wall", () => {
    const { state, run } = court();
    run(60, LEFT);
    expect(state.paddle.x - 30).toBe(25);
    run(90, RIGHT);
    expect(state.paddle.x + 30).toBe(778);
  });

  test("it follows the pointer at once, even off the field", () => {
    const { state, run } = court();
    const places = [123.25, -500, 5000].map((x) => run(1, pointAt(x)) && state.paddle.x);
    expect(places).toEqual([123.25, 55, 748]);
  });

  test("Easy has a wider one", () => expect(court({ difficulty: "easy" }).state.paddle.width).toBe(90));

  test.each([
    [1, 2],
    [10, 3],
    [18, 5],
    [26, 7],
    [35, 9],
  ])("%i px from its middle, it sends the ball off y = 560 at %i px a frame sideways", (offset, speed) => {
    for (const side of [-1, 1]) {
      const game = court();
      game.bounce(side * offset);
      const [{ y, vx, vy }] = game.state.balls;
      expect([y + 8, Math.sign(vx), frameSpeed(vx), Math.sign(vy)]).toEqual([560, side, speed, -1]);
    }
  });

  test("dead centre never sends the ball straight up", () => {
    const { launch, run } = court();
    const ball = Object.assign(launch(398, 551, 0, 3), { vx: 2 });
    run(1);
    expect([ball.x, frameSpeed(ball.vx)]).toEqual([400, 2]);
  });
});

describe("the ball's speed", () => {
  test.each([
    ["normal", 1, [3, 6, 9]],
    ["normal", 4, [3, 6, 9]],
    ["easy", 2, [3, 6, 9]],
    ["hard", 1, [3, 6, 9]],
    ["hard", 2, [4, 7, 10]],
    ["hard", 3, [5, 8, 12]],
    ["hard", 9, [5, 8, 12]],
  ])("on %s, level %i, it is %j at the serve, after blue and after red", (difficulty, level, speeds) => {
    const game = court({ difficulty, level });
    const after = (_events) => frameSpeed(game.state.balls[0].vy);
    expect([after(game.until("serve")), after(dig(game, 3, 9)), after(dig(game, 3, 6))]).toEqual(speeds);
  });

  test("once raised, it drops again only for a new ball", () => {
    const game = court();
    dig(game, 3, 6);
    dig(game, 9, 9);
    game.bounce();
    expect(frameSpeed(game.state.balls[0].vy)).toBe(9);
    game.miss();
    game.until("serve");
    expect(frameSpeed(game.state.balls[0].vy)).toBe(3);
  });
});

describe("serving and missing", () => {
  test("the ball rides on the paddle until Space", () => {
    const { state, run } = court();
    const [ball] = state.balls;
    const offset = ball.x - state.paddle.x;
    run(20, LEFT);
    expect(ball.x - state.paddle.x).toBeCloseTo(offset);
    expect(typesOf(run(1, SERVE))).toEqual(["serve"]);
  });

  test("it serves itself after 3 s, and the press that started the game does not hurry it", () => {
    const { state, until } = court();
    until("serve", SERVE);
    expect(state.tick).toBe(180);
  });

  test("a miss costs a paddle and leaves the wall as it was", () => {
    const game = court();
    game.knock(2, 12);
    game.miss();
    game.until("serve");
    expect([game.state.paddles, game.state.wall.left, game.state.score]).toEqual([2, 134, 10]);
  });

  test("the third miss ends the game, and nothing counts after it", () => {
    const game = court();
    for (let i = 0; i < 2; i++) {
      game.miss();
      game.until("serve");
    }
    expect(typesOf(game.miss())).toContain("game-over");
    expect(game.run(600, SERVE)).toEqual([]);
    expect(rules.standing(game.state)).toMatchObject({ lives: 0, over: true, winners: [] });
  });
});

test("the demo's ball flies at top speed, is never lost and breaks nothing", () => {
  const { state, run } = table(rules, { seats: 0 });
  const seen = new Set(typesOf(run(6000)));
  expect(seen).toEqual(new Set(["wall-hit", "floor-hit", "block-held"]));
  expect(frameSpeed(state.balls[0].vy)).toBe(9);
  expect(state.wall.left).toBe(135);
  expect(rules.standing(state)).toMatchObject({ lives: 0, over: false });
});

describe("bounces", () => {
  test("a block's ends send the ball back sideways, and its long faces up or down", () => {
    const signs = ([x, y, vx, vy]) => {
      const { launch, until } = court({}, { 9: ".......g" });
      const ball = launch(cellX(7) + x, cellY(9) + y, vx, vy);
      until("block-broken");
      return [ball.vx, ball.vy].map(Math.sign);
    };
    expect(signs([-40, 0, 9, 3])).toEqual([-1, 1]);
    expect(signs([0, -25, 2, 3])).toEqual([1, -1]);
    expect(signs([0, 25, 2, -3])).toEqual([1, 1]);
  });

  test("a hit on the seam between two blocks breaks one and turns once", () => {
    for (let x = 418; x <= 435; x += 0.25) {
      for (const vx of [-9, -2, 2, 9]) {
        const { state, launch, run } = court();
        const ball = launch(x, 296, vx, -12);
        run(2);
        expect([state.score, Math.sign(ball.vx), Math.sign(ball.vy)]).toEqual([10, Math.sign(vx), 1]);
      }
    }
  });
});
