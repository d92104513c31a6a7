import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { problems } from "../../core/level.ts";
import { readLevelFile, writeLevelFile } from "../../core/level-file.ts";
import { parseLevel, printLevel } from "../../core/level-text.ts";
import { kits } from "../testing/kits.ts";
import { STEPS, SYMMETRIES } from "./cells.ts";
import { tidyName } from "./edits.ts";
import { Toolbox } from "./toolbox.ts";
import { Workbench } from "./workbench.ts";

const tiles = (chars) => chars.split("").map((char) => ({ char, label: char }));

/** "t" goes only in the top row, and there is one "@". */
const flat = (rows) => ({
  columns: rows[0].length,
  rows: rows.length,
  layers: [
    {
      tiles: [...tiles(".ab"), { char: "t", fits: (_, row) => row === 0 }, { char: "@", single: true }],
    },
  ],
  check: () => [],
});
const layered = (rows) => ({
  ...flat(rows),
  columns: rows[0].length / 2,
  layers: [{ tiles: tiles(".ab") }, { tiles: tiles("_*") }],
});

function benchWith(rows, formatFor = flat) {
  const format = formatFor(rows);
  return new Workbench(format, new Toolbox(format), { name: "", author: "", settings: { size: 0 }, rows });
}

const blank = (columns, rows) => benchWith(Array(rows).fill(".".repeat(columns)));
const at = ([column, row]) => ({ column, row });

function take(bench, char) {
  bench.toolbox.choose(bench.toolbox.brushes.find(({ tile }) => tile.char === char));
}

function drag(bench, tool, first, ...others) {
  bench.toolbox.tool.value = tool;
  bench.press(at(first));
  for (const place of others) bench.move(at(place));
  bench.release();
  return bench.level.rows;
}

describe("drawing", () => {
  test("a fast stroke leaves no gaps, and is undone as one", () => {
    const bench = blank(4, 3);
    expect(drag(bench, "paint", [0, 0], [3, 0], [3, 2])).toEqual(["aaaa", "...a", "...a"]);
    bench.undo();
    expect(bench.level.rows).toEqual(["....", "....", "...."]);
    expect(bench.history.canUndo.value).toBe(false);
  });

  test("a stroke that leaves the grid paints nothing along the edge", () => {
    expect(drag(blank(3, 3), "paint", [2, 0], [5, 0], [5, 2], [2, 2])).toEqual(["..a", "...", "..a"]);
  });

  test("a line keeps only where it ends up", () => {
    expect(drag(blank(3, 3), "line", [0, 0], [2, 0], [2, 2])).toEqual(["a..", ".a.", "..a"]);
  });

  test("rectangles and ovals are solid or outlined", () => {
    expect(drag(blank(4, 3), "rectangle", [2, 2], [-4, 0])).toEqual(["aaa.", "aaa.", "aaa."]);
    const bench = blank(5, 5);
    bench.toolbox.solid.value = false;
    expect(drag(bench, "oval", [0, 0], [4, 4])).toEqual([".aaa.", "a...a", "a...a", "a...a", ".aaa."]);
    bench.undo();
    expect(drag(bench, "rectangle", [0, 0], [3, 2]).slice(0, 3)).toEqual(["aaaa.", "a..a.", "aaaa."]);
  });

  test("a thin oval still reaches both ends", () => {
    expect(drag(blank(9, 2), "oval", [0, 0], [8, 1])).toEqual(["aaaaaaaaa", "aaaaaaaaa"]);
  });

  test("a fill does not leak through a diagonal", () => {
    expect(drag(benchWith(["..b", ".b.", "b.."]), "fill", [0, 0])).toEqual(["aab", "ab.", "b.."]);
  });

  test.each([
    ["mirror", ["a.a", "...", "..."]],
    ["flip", ["a..", "...", "a.."]],
    ["four", ["a.a", "...", "a.a"]],
  ])("%s symmetry repeats a stroke", (symmetry, rows) => {
    const bench = blank(3, 3);
    bench.toolbox.symmetry.value = symmetry;
    expect(drag(bench, "paint", [0, 0])).toEqual(rows);
  });

  test("a tile goes only where it fits", () => {
    const bench = blank(2, 2);
    take(bench, "t");
    expect(drag(bench, "rectangle", [0, 0], [1, 1])).toEqual(["tt", ".."]);
  });

  test("a tile that a level has one of is moved, and never mirrored", () => {
    const bench = benchWith(["@aaa"]);
    bench.toolbox.symmetry.value = "four";
    take(bench, "@");
    expect(drag(bench, "paint", [1, 0], [2, 0])).toEqual([".a@a"]);
  });

  test("the right button erases with the tool in hand", () => {
    const bench = benchWith(["aab"]);
    bench.toolbox.tool.value = "fill";
    bench.press(at([0, 0]), true);
    bench.release();
    expect(bench.level.rows).toEqual(["..b"]);
  });

  test("picking takes the top tile and goes back to painting", () => {
    const bench = benchWith(["b*._"], layered);
    drag(bench, "pick", [0, 0]);
    expect([bench.toolbox.brush.value.tile.char, bench.toolbox.tool.value]).toEqual(["*", "paint"]);
  });

  test("a cancelled stroke shows while it lasts, and leaves nothing", () => {
    const bench = blank(2, 1);
    bench.press(at([0, 0]));
    expect(bench.shown.value.rows).toEqual(["a."]);
    bench.cancel();
    bench.release();
    expect(bench.shown.value.rows).toEqual([".."]);
  });
});

describe("layers", () => {
  test("erasing a block takes its item, but erasing an item leaves its block", () => {
    const bench = benchWith(["a*a*"], layered);
    drag(bench, "erase", [0, 0]);
    take(bench, "*");
    expect(drag(bench, "erase", [1, 0])).toEqual(["._a_"]);
  });

  test("repainting a block keeps its item", () => {
    expect(drag(benchWith(["b*"], layered), "paint", [0, 0])).toEqual(["a*"]);
  });

  test("filling with an item covers one patch of blocks", () => {
    const bench = benchWith(["a_a_b_._"], layered);
    take(bench, "*");
    expect(drag(bench, "fill", [0, 0])).toEqual(["a*a*b_._"]);
  });
});

describe("a selection", () => {
  test("moves when dragged, and what it passed over comes back", () => {
    const bench = benchWith(["a.b.."]);
    drag(bench, "select", [0, 0]);
    expect(drag(bench, "select", [0, 0], [2, 0])).toEqual(["..a.."]);
    expect(drag(bench, "select", [2, 0], [4, 0])).toEqual(["..b.a"]);
  });

  test("loses nothing by hanging over the edge for a while", () => {
    const bench = benchWith(["ab."]);
    drag(bench, "select", [0, 0], [1, 0]);
    for (let times = 0; times < 5; times++) bench.nudge(STEPS.left);
    expect(bench.level.rows).toEqual(["b.."]);
    bench.nudge(STEPS.right);
    expect(bench.level.rows).toEqual(["ab."]);
  });

  test("is pasted at the cursor, and its empty cells hide nothing", () => {
    const bench = benchWith(["a.a", "bbb"]);
    drag(bench, "select", [0, 0], [2, 0]);
    bench.cut();
    bench.move(at([1, 1]));
    bench.paste();
    expect(bench.level.rows).toEqual(["...", "aba"]);
  });

  test("can be copied into another level", () => {
    const first = benchWith(["ab"]);
    first.selectAll();
    first.copy();
    const second = new Workbench(first.format, first.toolbox, { ...first.level, rows: [".."] });
    second.paste();
    expect(second.level.rows).toEqual(["ab"]);
  });

  test("flips either way, with its items", () => {
    const bench = benchWith(["a*b_", "._._"], layered);
    bench.selectAll();
    bench.flip("across");
    bench.flip("down");
    expect(bench.level.rows).toEqual(["._._", "b_a*"]);
  });

  test("does not bring back an old level after painting or undoing", () => {
    const bench = benchWith(["b.."]);
    drag(bench, "select", [0, 0]);
    drag(bench, "paint", [2, 0]);
    bench.toolbox.tool.value = "select";
    bench.nudge(STEPS.right);
    expect(bench.level.rows).toEqual(["b.a"]);
  });
});

describe("undo", () => {
  test("has no limit", () => {
    const bench = blank(1, 1);
    for (let step = 1; step <= 20_000; step++) bench.change({ name: String(step) });
    for (let step = 1; step < 20_000; step++) bench.undo();
    expect(bench.level.name).toBe("1");
  });

  test("takes back a slider's whole slide", () => {
    const bench = blank(1, 1);
    for (const size of [1, 2, 3]) bench.change({ settings: { size } }, "size");
    bench.undo();
    expect(bench.level.settings.size).toBe(0);
  });

  test("skips a stroke that changed nothing, which also leaves redo alone", () => {
    const bench = blank(2, 1);
    drag(bench, "paint", [0, 0]);
    bench.undo();
    drag(bench, "erase", [1, 0]);
    expect([bench.history.canUndo.value, bench.history.canRedo.value]).toEqual([false, true]);
    drag(bench, "paint", [1, 0]);
    expect(bench.history.canRedo.value).toBe(false);
  });
});

const TOOLS = ["paint", "erase", "line", "rectangle", "oval", "fill", "select", "pick"];

/** Anything that a designer can do, in any order: a command may come in the middle of a stroke. */
function actions({ columns, rows }) {
  const cell = fc.record({
    column: fc.integer({ min: -2, max: columns + 1 }),
    row: fc.integer({ min: -2, max: rows + 1 }),
  });
  const act = (arbitrary, run) => arbitrary.map((value) => (bench) => run(bench, value));
  const stroke = act(fc.tuple(fc.constantFrom(...TOOLS), cell, cell, fc.boolean()), (bench, given) => {
    const [tool, from, to, finished] = given;
    bench.toolbox.tool.value = tool;
    bench.press(from);
    bench.move(to);
    if (finished) bench.release();
  });
  const commands = "release cancel undo redo selectAll copy cut paste paste delete deselect".split(" ");
  const one = fc.oneof(
    { arbitrary: stroke, weight: 4 },
    { arbitrary: act(fc.constantFrom(...commands), (bench, name) => bench[name]()), weight: 4 },
    act(cell, (bench, to) => bench.move(to)),
    act(cell, (bench, from) => bench.press(from, true)),
    act(fc.nat(), ({ toolbox }, n) => toolbox.choose(toolbox.brushes[n % toolbox.brushes.length])),
    act(fc.constantFrom(...Object.keys(SYMMETRIES)), ({ toolbox }, to) => (toolbox.symmetry.value = to)),
    act(fc.constantFrom(...Object.values(STEPS)), (bench, step) => bench.nudge(step)),
    act(fc.constantFrom("across", "down"), (bench, way) => bench.flip(way)),
    act(fc.string({ unit: "binary", maxLength: 50, size: "max" }), (bench, name) =>
      bench.change({ name: tidyName(name) }),
    ),
  );
  return fc.array(one, { maxLength: 40, size: "max" });
}

describe.each(kits)("in $id", ({ format, art }) => {
  const starts = [art.blank(), ...art.builtIn()];
  const afterAnyEdits = (check) =>
    fc.assert(
      fc.property(fc.constantFrom(...starts), actions(format), (start, edits) => {
        const bench = new Workbench(format, new Toolbox(format), structuredClone(start));
        for (const edit of edits) edit(bench);
        bench.release();
        check(bench, start);
      }),
      { seed: 6, numRuns: 60 },
    );

  test("undoing any edits gives the start, and redoing them gives the end", async () => {
    await afterAnyEdits((bench, start) => {
      const end = structuredClone(bench.level);
      let steps = 0;
      for (; bench.history.canUndo.value; steps++) bench.undo();
      expect(bench.level).toEqual(start);
      for (; steps > 0; steps--) bench.redo();
      expect(bench.level).toEqual(end);
    });
  });

  test("any edits leave a level with no tile out of place, which saves and opens again", async () => {
    await afterAnyEdits(({ level }) => {
      expect(problems({ ...format, check: () => [] }, level)).toEqual([]);
      const file = writeLevelFile(format, level, format.binary?.extension ?? ".txt");
      expect(readLevelFile([format], file).level).toEqual(level);
      expect(parseLevel(format, printLevel(format, level))).toEqual(level);
    });
  });
});
