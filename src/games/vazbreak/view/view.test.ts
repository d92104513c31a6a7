import { describe, expect, test } from "vitest";
import { COLOUR } from "../../../core/palette.ts";
import { named, pictureOf, reactionTo, record, shapeOf } from "../../../core/testing/recorder.ts";
import { playDeaf } from "../../testing/hearing.ts";
import { game } from "../index.ts";
import { BLOCKS } from "../rules/block-kinds.ts";
import { pointAt } from "../rules/input.ts";
import { PICKUP_IDS } from "../rules/pickup-kinds.ts";
import { cellX, cellY, court } from "../testing/court.ts";
import { colourOf, drawBlock } from "./blocks.ts";
import { drawPaddle } from "./paddle.ts";
import { drawPickup } from "./pickups.ts";

const picture = (state, input = null) => pictureOf(game, state, { inputs: [input] });
const only = (calls, wanted) => named(calls, wanted).map((call) => call.slice(1));
const heard = (events) => only(reactionTo(game, ...events), "sound");

test("SCORE, LEVEL and PADDLES run along the bottom", () => {
  const words = only(picture(court().state), "text").filter(([, , y]) => y > 575);
  expect(words.map(([text]) => text)).toEqual(["SCORE", "0", "LEVEL", "1", "PADDLES", "3"]);
});

test("on a field of 800 by 600, a white line runs inside the border, the paddle is white, and the rows red, blue and green", () => {
  const calls = picture(court().state);
  expect(game.about).toMatchObject({ width: 800, height: 600 });
  // It is 3 px wide, so its inner edges are at x = 25 and 778, and y = 25.
  expect(only(calls, "path")).toContainEqual([
    "M23.5 600V23.5H779.5V600",
    expect.objectContaining({ stroke: COLOUR.white, width: 3 }),
  ]);
  expect(
    only(calls, "rect").find(([, , width, height]) => width === 60 && height === 15)[4].fill.colours[0],
  ).toBe(COLOUR.white);
  expect(["r", "b", "g"].map(colourOf)).toEqual([COLOUR.red, COLOUR.blue, COLOUR.green]);
});

test("the paddle, and a ball on it, are drawn where the pointer is now", () => {
  const { state } = court();
  const calls = picture(state, pointAt(222));
  expect(only(calls, "at").find(([, y]) => y === 560)[0]).toBe(222);
  const [, ballX] = only(calls, "sprite").find(([key]) => key.includes("ball"));
  expect(ballX).toBeCloseTo(state.balls[0].x - 400 + 222);
});

test("Sight draws the very path that the ball then takes", () => {
  const { state, launch, until } = court({ always: "sight" }, { 9: "g".repeat(15) });
  launch(100, 300, 7, 6);
  const [path] = only(picture(state, pointAt(380)), "polyline").find(([, ink]) => ink.dash);
  const landing = until("paddle-hit", pointAt(380)).at(-1);
  until("block-broken", pointAt(380));
  expect(path[1].x).toBe(landing.x);
  expect(
    Math.min(...path.map(({ x, y }) => Math.hypot(x - state.balls[0].x, y - state.balls[0].y))),
  ).toBeLessThan(9);
});

test("a Blackout hides every block but those near a ball", () => {
  const { state, launch } = court({ always: "fog" }, { 9: "r.............b" });
  launch(cellX(0), cellY(12), 2, 3);
  const blocks = only(picture(state), "sprite").filter(([, , y]) => y <= cellY(9));
  expect(blocks.map(([, x, y]) => [x, y])).toEqual([[cellX(0), cellY(9)]]);
});

describe("nothing is told by colour alone", () => {
  test("each of the 17 pick-ups has its own shape and sound", () => {
    const shapes = PICKUP_IDS.map((kind) => shapeOf(record((pen) => drawPickup(pen, kind, { x: 0, y: 0 }))));
    const sounds = PICKUP_IDS.map((kind) => JSON.stringify(heard([{ type: "pickup", kind, x: 0, y: 0 }])));
    expect([new Set(shapes).size, new Set(sounds).size]).toEqual([17, 17]);
  });

  test("a paddle that is charged with lightning looks it", () => {
    const { state } = court({}, {});
    const look = (left) =>
      shapeOf(record((pen) => drawPaddle(pen, { ...state, wall: { ...state.wall, left } }, 400, 0)));
    expect(look(8)).not.toBe(look(9));
  });

  test("blocks share a shape only if they play alike", () => {
    const seen = new Map();
    for (const [tile, { pace, next, proof, slides, holds }] of Object.entries(BLOCKS)) {
      const look = shapeOf(record((pen) => drawBlock(pen, tile, 0, 0)));
      const rule = { pace, next, proof, slides, holds };
      expect(seen.getOrInsert(look, rule)).toEqual(rule);
    }
  });
});

test("whatever sounds also shows: the laser by its bolts", () => {
  const runs = [
    [["ace"], { mode: "remix", level: 3 }, 14_000],
    [["idle"], { paddles: 1 }, 2000],
  ];
  expect(playDeaf(game, runs).unseen).toEqual(["laser"]);
  const { state, until } = court({ always: "laser" });
  until("laser");
  expect(only(picture(state), "sprite").filter(([key]) => key.includes("bolt"))).toHaveLength(2);
});

test("each kind of block has its own sound", () => {
  const kinds = "g23#*/%^?]k=m".split("");
  const sounds = kinds.map((tile) => heard(court({}, { 9: tile }).knock(0, 9).slice(1))[0][0]);
  expect(new Set(sounds).size).toBe(kinds.length);
});

test("each row of the classic wall sounds higher than the one below", () => {
  const pitches = [12, 11, 10, 9, 8, 7, 6, 5, 4].map((row) => {
    const events = court({ mode: "classic" }, { [row]: "g" }).knock(0, row);
    return heard(events).at(-1)[1].pitch;
  });
  expect(pitches).toEqual([...new Set(pitches)].sort((a, b) => a - b));
});
