import { describe, expect, test } from "vitest";
import { distinct, named, pictureOf, record, shapeOf } from "../../../core/testing/recorder.ts";
import { playDeaf } from "../../testing/hearing.ts";
import { game } from "../index.ts";
import { HARD, ITEMS, SOFT } from "../rules/grid.ts";
import { court } from "../testing/court.ts";
import { drawAimLine } from "./aim-line.ts";
import { drawSection } from "./arena.ts";
import { drawBlock } from "./blocks.ts";
import { drawItem } from "./items.ts";

const shape = (draw, ...given) => shapeOf(record((pen) => draw(pen, ...given)));

describe("nothing is told by colour alone", () => {
  test("a spiky section has teeth, which stand out from the wall only while they can hurt", () => {
    const teeth = (spikes) =>
      named(
        record((pen) => drawSection(pen, 26, spikes)),
        "polygon",
      ).flatMap(([, corners]) => corners.filter(({ y }) => y > 0));
    expect([1, 0, null].map((spikes) => teeth(spikes).length)).toEqual([3, 0, 0]);
  });

  test("soft blocks are of one shape, and hard ones of another", () => {
    const shapes = (blocks) => Array.from(blocks, (block) => shape(drawBlock, 0, 0, block));
    expect([SOFT, HARD, SOFT + HARD].map((blocks) => distinct(shapes(blocks)))).toEqual([1, 1, 2]);
  });

  test("each item has a shape of its own, even in its block, and only the bad ones are barbed", () => {
    const kinds = Object.values(ITEMS);
    expect(distinct(kinds.map((kind) => shape(drawItem, 0, 0, kind)))).toBe(11);
    expect(distinct(Object.keys(ITEMS).map((item) => shape(drawBlock, 0, 0, "c", item)))).toBe(11);
    const barbed = (kind) =>
      named(
        record((pen) => drawItem(pen, 0, 0, kind)),
        "polygon",
      ).length > 0;
    expect(kinds.filter(barbed)).toEqual(["narrow", "rush"]);
  });

  test("each power in force, and a ball that spikes will spare, changes the picture", () => {
    const { state } = court();
    const states = [
      state,
      { ...state, balls: [{ ...state.balls[0], spared: 500 }] },
      ...["fire", "blast", "catch", "guard", "slow", "rush"].map((power) => ({
        ...state,
        powers: { [power]: 200 },
      })),
    ];
    expect(distinct(states.map((each) => shapeOf(pictureOf(game, each))))).toBe(8);
  });

  test("an aim line that ends on spikes ends in a cross", () => {
    const crosses = (spiky) => {
      const { state } = court({ spiky, options: { difficulty: "easy" } });
      return named(
        record((pen) => drawAimLine(pen, state, 0)),
        "path",
      ).length;
    };
    expect([true, false].map(crosses)).toEqual([1, 0]);
  });
});

test("whatever sounds also shows", () => {
  const { heard, unseen } = playDeaf(game, [
    [["regular"], { level: 6, items: "shower" }, 9000],
    [["idle"], { level: 24, difficulty: "hard", pure: true }, 2000],
  ]);
  expect(heard).toEqual(expect.arrayContaining(["spikes-in", "spikes-out", "power-over", "game-over"]));
  expect(unseen).toEqual([]);
});
