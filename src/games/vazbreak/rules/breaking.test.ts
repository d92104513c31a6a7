import { describe, expect, test } from "vitest";
import { typesOf } from "../../../core/testing/events.ts";
import { cellX, cellY, court, frameSpeed } from "../testing/court.ts";
import { centreOf } from "./wall.ts";

describe("blocks", () => {
  test.each([
    ["gcw", 10, 5],
    ["bvy", 20, 6],
    ["or", 50, 7],
  ])("the colours %s pay %i and leave the ball at %i px a frame", (tiles, points, speed) => {
    for (const tile of tiles) {
      const game = court({}, { 9: `...${tile}` });
      game.knock(3, 9);
      expect([game.state.score, frameSpeed(game.state.balls[0].vy)]).toEqual([points, speed]);
    }
  });

  test.each([
    ["stone", "2", [0, 60]],
    ["bronze", "3", [0, 0, 100]],
    ["a ghost", "?", [0, 10]],
  ])("%s changes with each hit, and pays on the last", (_, tile, scores) => {
    const game = court({}, { 9: `...${tile}` });
    const faces = new Set([tile]);
    for (const score of scores) {
      game.knock(3, 9);
      faces.add(game.tile(3, 9));
      expect(game.state.score).toBe(score);
    }
    expect([faces.size, game.tile(3, 9)]).toEqual([scores.length + 1, "."]);
  });

  test.each([
    ["normal", 1, 5],
    ["normal", 21, 6],
    ["hard", 1, 6.5],
  ])("Remix on %s serves wall %i at %d px a frame", (difficulty, level, speed) => {
    expect(frameSpeed(court({ mode: "remix", difficulty, level }).state.balls[0].vy)).toBe(speed);
  });

  test("steel never breaks, and a wall is clear without it", () => {
    const game = court({ always: "fire" }, { 0: "", 9: "...#.g" });
    expect(typesOf(game.knock(3, 9))).toContain("block-held");
    expect(typesOf(game.knock(5, 9))).toContain("level-clear");
    expect(game.tile(3, 9)).toBe("#");
  });

  test("a bomb takes its eight neighbours outright, sets off other bombs, and spares steel", () => {
    const game = court({}, { 7: "ggggggg", 8: "g333#gg", 9: "gg**ggg", 10: "gg.gggg" });
    game.knock(2, 9);
    game.park();
    game.run(30);
    const rows = [7, 8, 9, 10].map((row) => game.state.wall.cells.substr(row * 15, 7));
    expect(rows).toEqual(["ggggggg", "g...#gg", "g....gg", "g....gg"]);
  });

  test("glass breaks without turning the ball", () => {
    const game = court({}, { 8: ".../", 9: ".../" });
    game.knock(3, 9);
    game.run(6);
    expect([game.state.score, Math.sign(game.state.balls[0].vy)]).toEqual([20, -1]);
  });

  test("a vine pays nothing and grows back in 7 s", () => {
    const game = court({}, { 9: "...%" });
    game.knock(3, 9);
    const { tick } = game.state;
    game.park();
    game.until("sprout");
    expect([game.state.tick - tick, game.tile(3, 9), game.state.score]).toEqual([420, "%", 0]);
  });

  test("a vine that was cut on one wall does not grow on the next", () => {
    const game = court({}, { 9: "...%" });
    game.knock(3, 9);
    game.clear();
    game.until("level-start");
    game.park();
    expect(typesOf(game.run(420))).not.toContain("sprout");
  });

  test("a vine waits for a ball to leave before it grows", () => {
    const game = court({}, { 9: "...%" });
    game.knock(3, 9);
    game.park();
    game.run(419);
    const ball = game.launch(cellX(3), cellY(9), 2, 3);
    game.until("sprout");
    expect(ball.y - cellY(9)).toBeGreaterThan(15.5);
  });

  test("a shield stops hits from below, but not from above", () => {
    const game = court({}, { 9: "...^" });
    game.knock(3, 9);
    expect(game.tile(3, 9)).toBe("^");
    game.launch(cellX(3), cellY(9) - 17, 2, 5);
    game.run(1);
    expect([game.tile(3, 9), game.state.score]).toEqual([".", 80]);
  });

  test("sliders move together, and all turn when one meets a block or the border", () => {
    const game = court({}, { 8: ".....]..g", 9: "...........[" });
    game.park();
    const places = Array.from({ length: 900 }, () => {
      game.run(1);
      return [centreOf(game.state.wall, 8 * 15 + 5).x, centreOf(game.state.wall, 9 * 15 + 11).x];
    });
    const span = (i) => [Math.min, Math.max].map((end) => end(...places.map((place) => place[i])));
    expect(span(0)).toEqual([cellX(2), cellX(7)]);
    expect(span(1)).toEqual([cellX(9), cellX(14)]);
  });

  test("a slider is hit where it is, not where it began", () => {
    const game = court({}, { 9: "...]" });
    game.park();
    game.run(100);
    game.knock(3, 9);
    expect(game.state.score).toBe(0);
    game.knock(5, 9);
    expect(game.state.score).toBe(40);
  });

  test("locks hold until the last key breaks, and then turn to glass", () => {
    const game = court({}, { 9: ".k.=.k" });
    game.knock(1, 9);
    game.knock(3, 9);
    expect(game.tile(3, 9)).toBe("=");
    game.knock(5, 9);
    expect([game.tile(3, 9), game.state.score]).toEqual(["/", 200]);
  });
});

describe("combos", () => {
  test("every 4 blocks raise the multiplier, up to 8", () => {
    const game = court({}, { 5: "g".repeat(15), 9: "g".repeat(15), 13: "g".repeat(15) });
    const points = Array.from({ length: 36 }, (_, i) => game.knock(i % 15, 5 + 4 * Math.floor(i / 15)))
      .flat()
      .flatMap((event) => event.points ?? []);
    expect(points).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 8].flatMap((times) => Array(4).fill(10 * times)));
  });

  test.each([
    ["a touch of the paddle", (game) => game.bounce()],
    ["a miss", (game) => game.miss() && game.until("serve")],
  ])("%s ends one", (_, act) => {
    const game = court({}, { 9: "gggggg" });
    for (let column = 0; column < 5; column++) game.knock(column, 9);
    act(game);
    expect(game.knock(5, 9).at(-1).points).toBe(10);
  });
});

describe("help with the last blocks", () => {
  const leftAfterReturn = (game) => {
    game.bounce();
    game.run(15);
    return game.state.wall.left;
  };

  test("with 8 left, but not 9, each return strikes one down", () => {
    expect(leftAfterReturn(court({}, { 0: "333333333" }))).toBe(9);
    expect(leftAfterReturn(court({}, { 0: "33333333" }))).toBe(7);
  });

  test("so does a return after 12 s without hurting a block", () => {
    const game = court({}, {});
    game.park();
    game.run(720);
    expect([leftAfterReturn(game), leftAfterReturn(game)]).toEqual([14, 14]);
  });

  test("lightning goes for the key, not the locks", () => {
    const game = court({}, { 0: "===k===" });
    leftAfterReturn(game);
    expect(game.state.wall.cells.slice(0, 7)).toBe("///.///");
  });
});
