import { expect, test } from "vitest";
import { COLOUR } from "../../../core/palette.ts";
import {
  distinct,
  named,
  pictureOf,
  reactionTo,
  record,
  shapeOf,
  streamOf,
  wordsIn,
} from "../../../core/testing/recorder.ts";
import { playDeaf } from "../../testing/hearing.ts";
import { game } from "../index.ts";
import { FOOD_KINDS } from "../rules/menu.ts";
import { FIRE } from "../rules/state.ts";
import { arena, at } from "../testing/arena.ts";
import { drawFood } from "./foods.ts";
import { drawGhost, GHOSTS, paintHorns } from "./ghosts.ts";
import { SCENES } from "./scenes/index.ts";
import { drawVaz } from "./vaz.ts";
import { traceWalls } from "./walls.ts";

const frame = (state) => pictureOf(game, state);
const sprites = (state, prefix) =>
  named(frame(state), "sprite")
    .map(([, key]) => key)
    .filter((key) => key.startsWith(prefix));
const words = (state) => wordsIn(frame(state));
const answer = (event) => reactionTo(game, event);

test("the score, level and lives are in the bottom 30 px", () => {
  const labels = named(frame(arena().state), "text").filter(([, , , y]) => y > 570);
  expect(labels.map(([, text]) => text)).toEqual(["SCORE", "0", "LEVEL", "1", "VAZ", "5"]);
});

test('a life opens with "Ready!" and then "Go!"', () => {
  const { state } = arena();
  expect(words({ ...state, phase: "ready", clock: 10 })).toContain("READY!");
  expect(words({ ...state, phase: "ready", clock: 100 })).toContain("GO!");
});

test("walls join: a bar has two end caps, and an elbow one inner corner too", () => {
  const corners = (...cells) => {
    const outline = traceWalls(
      Array.from({ length: 475 }, (_, cell) => (cells.includes(cell) ? "#" : "_")).join(""),
    );
    return [/M/g, /a7 7 0 0 1/g, /a7 7 0 0 0/g].map((pattern) => outline.match(pattern)?.length ?? 0);
  };
  expect(corners(26, 27, 28)).toEqual([1, 4, 0]);
  expect(corners(26, 27, 52)).toEqual([1, 5, 1]);
  expect(corners(26, 52)).toEqual([2, 8, 0]);
});

test.each([
  [1, "blue"],
  [3, "green"],
  [6, "red"],
])("the walls of level %i are drawn %s", (level, hue) => {
  const { state } = arena({ level });
  const outline = traceWalls(state.maze.tiles);
  const [, , ink] = named(frame(state), "path").findLast(([, data]) => data === outline);
  expect(ink.stroke).toBe(COLOUR[hue]);
});

test("a pill swells and shrinks once a second", () => {
  const { state } = arena();
  const looks = Array.from({ length: 61 }, (_, tick) => sprites({ ...state, tick }, "pill")[0]);
  expect([distinct(looks), looks[60]]).toEqual([12, looks[0]]);
});

test("a scared ghost is white and yellow, and a demon dark red with horns", () => {
  const paths = (look) =>
    named(
      record((pen) => drawGhost(pen, 0, 0, { colour: "blue", look, direction: 0, swish: 0 })),
      "path",
    );
  const { colours } = paths("scared")[0][2].fill;
  expect([colours[0], colours.at(-1)]).toEqual([COLOUR.white, "#ffe14e"]);
  expect(paths("demonic").map(([, , ink]) => ink.fill)).toContain("#7a0618");
  expect(paths("demonic")).toContainEqual(record(paintHorns)[0]);
});

test("Vaz has 6 mouth frames in 4 directions, and turns to bones when he dies", () => {
  const { state, vaz } = arena();
  const seen = new Set();
  for (let i = 0; i < 48; i++) {
    Object.assign(vaz, { direction: i % 4, strokes: i >> 2 });
    seen.add(sprites(state, "vaz")[0]);
  }
  expect(seen.size).toBe(24);
  expect(sprites({ ...state, phase: "dying", clock: 20 }, "vaz")[0]).toMatch(/out$/);
  expect(sprites({ ...state, phase: "dying", clock: 90 }, "vaz")).toEqual([]);
});

test("a scared ghost blinks for its last 60 ticks, three times a second", () => {
  const { state, free } = arena();
  const looks = Array.from({ length: 80 }, (_, i) => {
    free(0, at(1, 1), { mood: "scared", moodLeft: 80 - i });
    return sprites(state, "ghost")[0].split(" ")[2][0];
  });
  expect(looks.join("")).toMatch(/^s{20}(b{10}s{10}){3}$/);
});

test("the four hunters, the moods of each, and the two players differ in shape, and each hunter has its own cry", () => {
  const colours = Object.keys(GHOSTS);
  const ghost = (colour, look) =>
    shapeOf(record((pen) => drawGhost(pen, 0, 0, { colour, look, direction: 0, swish: 0 })));
  expect(distinct(colours.map((colour) => ghost(colour, "normal")))).toBe(4);
  for (const colour of colours)
    expect(distinct(["normal", "scared", "demonic", "eyes"].map((look) => ghost(colour, look)))).toBe(4);
  const vaz = (seat) => shapeOf(record((pen) => drawVaz(pen, 0, 0, 0, { seat, mouth: 0, eye: "open" })));
  expect(vaz(0)).not.toBe(vaz(1));
  const cry = (colour) => named(answer({ type: "ghost-back", colour, x: 0, y: 0 }), "sound");
  expect(distinct(colours.map(cry))).toBe(4);
});

test("the end of a scare and the coming of a demon are told by shape too", () => {
  const { state, free } = arena();
  const looks = [
    ["scared", 300],
    ["scared", 50],
    ["normal", 0],
    ["flaring", 50],
  ].map(([mood, moodLeft]) => {
    free(0, at(1, 1), { mood, moodLeft });
    return shapeOf(frame(state));
  });
  expect(distinct(looks)).toBe(4);
});

test("whatever sounds also shows: a death and an intermission by their animation, and a shot by its bullet", () => {
  const runs = [
    [["ace", "novice"], { mode: "remix", level: 5, feast: true }, 9000],
    [["ace"], {}, 5000],
    [["idle"], { lives: 1 }, 2000],
  ];
  expect(playDeaf(game, runs).unseen).toEqual(["life-lost", "scene-bar", "shot"]);
  const { state, vaz, run } = arena();
  vaz.gun = 99;
  run(1, FIRE);
  expect(named(frame(state), "line")).toHaveLength(
    named(frame({ ...state, bullets: [] }), "line").length + 1,
  );
});

test("each food has its own picture and its own note, and comes and goes in particles", () => {
  const pictures = FOOD_KINDS.map((kind) => shapeOf(record((pen) => drawFood(pen, 0, 0, kind))));
  const notes = FOOD_KINDS.map((kind) => named(answer({ type: "food-eaten", kind, x: 0, y: 0 }), "sound"));
  expect([distinct(pictures), distinct(notes)]).toEqual([20, 20]);
  for (const type of ["food-comes", "food-goes"])
    expect(named(answer({ type, kind: "corn", x: 0, y: 0 }), "sparks")).toHaveLength(1);
});

test("points float up where they were earned", () => {
  const event = { type: "ghost-eaten", x: 70, y: 45, colour: "red", points: 1600, chain: 5, seat: 0 };
  expect(named(answer(event), "label")).toEqual([["label", 70, 27, expect.any(String), "1,600"]]);
});

test("finding a gun has one jingle, and a hit another", () => {
  const heard = (event) => named(answer({ x: 0, y: 0, seat: 0, ...event }), "sound")[0][1];
  expect(heard({ type: "food-eaten", kind: "raygun" })).toBe(game.sounds.gunFound);
  expect(heard({ type: "ghost-shot" })).toBe(game.sounds.ghostShot);
});

test("a sneeze streams particles, of which there are 250 at most", () => {
  const { state, serve } = arena();
  serve("daisy");
  expect(named(streamOf(game, state), "sparks")).toHaveLength(1);
  expect(game.about.particles).toBe(250);
});

test("the siren climbs a step for every 50 pellets, from 175 down to 25", () => {
  const { state } = arena();
  const pitch = (pelletsLeft) => game.loops({ ...state, pelletsLeft })[0].pitch;
  const rises = Array.from({ length: 220 }, (_, left) => left).filter(
    (left) => pitch(left) > pitch(left + 1),
  );
  expect(rises).toEqual([25, 75, 125, 175]);
});

test("the practice view names each hunter's target", () => {
  const { state, free } = arena({ mode: "remix", targets: true });
  for (const index of [0, 1, 2, 3]) free(index, at(1, 3));
  expect(words(state)).toEqual(expect.arrayContaining(["DIRECT", "AMBUSH", "PINCER", "SHY"]));
  state.options.targets = false;
  expect(words(state)).not.toContain("DIRECT");
});

test.each(SCENES)("$title moves all the way through, with a bar of music for each second", (scene) => {
  const stills = Array.from({ length: 90 }, (_, i) =>
    JSON.stringify(record((pen) => scene.draw(pen, i / 10))),
  );
  expect(new Set(stills).size).toBe(90);
  expect(stills.join()).not.toContain("NaN");
  expect(scene.music.split("|").map((bar) => bar.trim().split(" ").length)).toEqual(Array(9).fill(8));
});
