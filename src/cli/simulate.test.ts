import { expect, test } from "vitest";
import { terminal } from "./testing/terminal.ts";

const { run, json, file, start } = terminal();

test("--json prints the documented fields, the same for the same seed", async () => {
  const result = await json("simulate", "gates", "--seed", "7", "--levels", "2");
  expect(result).toEqual({
    game: "gates",
    ticks: 100,
    over: false,
    level: 3,
    lives: 3,
    scores: [100],
    checksum: expect.any(Number),
    events: { "level-clear": 2 },
  });
  expect(await json("simulate", "GATES", "--seed=7", "--levels=2")).toEqual(result);
  expect((await json("simulate", "gates", "--seed", "8", "--levels", "2")).checksum).not.toBe(
    result.checksum,
  );
});

test("a simulation stops at game over, after --ticks, or after 36,000", async () => {
  expect(await json("simulate", "gates", "--bot", "idle")).toMatchObject({ ticks: 30, over: true });
  expect(await json("simulate", "gates", "--ticks", "25")).toMatchObject({ ticks: 25, over: false });
  expect(await json("simulate", "gates")).toMatchObject({ ticks: 36_000 });
  expect(await run("simulate", "gates")).toMatch(/^Score +36,000$/m);
});

test("there is one bot a seat, and a lone bot takes all the seats that a game needs", async () => {
  const duel = ["simulate", "gates", "--set", "mode=duel", "--set", "lives=2", "--ticks", "50"];
  expect((await json(...duel, "--bot", "idle,ace")).scores).toEqual([0, 20]);
  expect((await json(...duel, "--bot", "ace")).scores).toEqual([50, 50]);
  await expect(run(...duel, "--bot", "ace,ace,ace")).rejects.toThrow("seats 2, not 3");
});

test("--level plays a level file, if it is playable", async () => {
  const course = file("course.txt", "lives: 1\n\n#...\n..#.\n");
  expect(await json("simulate", "gates", "--bot", "idle", "--level", course)).toMatchObject({ ticks: 10 });
  await expect(run("simulate", "gates", "--level", file("bare.txt", "#...\n...."))).rejects.toThrow(
    "bare.txt: Line 2, column 1: A row needs a gate.",
  );
  await expect(run("simulate", "plain", "--level", course)).rejects.toThrow("plain has no level files.");
});

test.each([
  ["simulate pong", 'There is no game "pong" here. The games are gates, plain.'],
  ["simulate gates --set speed=2", "The options are mode, lives, trails, custom."],
  ["simulate gates --set mode=zen", "mode must be one of classic, sprint, duel, stuck"],
  ["simulate gates --set mode", "--set takes KEY=VALUE"],
  ["simulate gates --bot master", "one of idle, novice, regular, expert, ace, or the path of a module"],
  ["simulate gates --sed 1", 'There is no option "--sed". The options are --seed, --bot, --set,'],
  ["simulate gates --seed", "--seed needs a value."],
  ["simulate gates --out --json", "--out needs a value."],
  ["simulate gates --json=no", "--json takes no value."],
  ["simulate gates --seed -1", "--seed must be a whole number from 0 to 4294967295"],
  ["simulate gates --ticks 1.5", "--ticks must be a whole number"],
  ["simulate gates --levels 0", "--levels must be a whole number from 1"],
  ["simulate", "GAME is missing."],
  ["simulate gates plain", '"plain" was not expected.'],
  ["play", "The commands are simulate, verify, level"],
  ["level", "The commands are check, convert."],
])("`%s` is refused with what would be valid", async (line, message) => {
  await expect(run(...line.split(" "))).rejects.toThrow(message);
});

test("a bot module plays, and each seat's copy has its own memory", async () => {
  const bot = file(
    "tiring.mjs",
    "let calls = 0; export default (state) => (++calls <= 20 ? state.wanted : 0);",
  );
  expect((await json("simulate", "gates", "--bot", `${bot},${bot}`)).scores).toEqual([20, 20]);
});

test("a bot module cannot change the game except through its inputs", async () => {
  const bot = file("cheat.mjs", "export default (state) => { state.scores[0] = 999; return 0; };");
  expect((await json("simulate", "gates", "--bot", bot)).scores).toEqual([0]);
});

test.each([
  [
    "throws",
    "export default (s) => { if (s.tick === 3) throw new Error('lost'); return 0; }",
    "threw at tick 3: lost",
  ],
  ["returns nothing", "export default () => {}", "returned undefined at tick 0, not a 32-bit integer"],
  ["returns NaN", "export default () => NaN", "returned NaN"],
  ["returns a fraction", "export default () => 0.5", "returned 0.5"],
  ["returns too much", "export default () => 2 ** 32", "returned 4294967296"],
  ["returns text", "export default () => '1'", "returned '1'"],
  ["is async", "export default async () => 1", "returned a promise"],
  ["has no default export", "export const bot = () => 0", "default export must be a function"],
  ["is not JavaScript", "export default (", "is not JavaScript.mjs: "],
])("a bot module that %s is named, with what it did", async (name, source, message) => {
  await expect(run("simulate", "gates", "--bot", file(`${name}.mjs`, source))).rejects.toThrow(message);
});

test("a failure is a non-zero exit and one line on standard error, with no stack", async () => {
  const bot = file("wordy.mjs", "export default () => { throw new Error('two\\nlines'); }");
  expect(await start("arcade", ["simulate", "gates", "--bot", bot]).ended).toEqual({
    status: 1,
    stdout: "",
    stderr: `${bot}: The bot threw at tick 0: two lines\n`,
  });
});

test("--help names the games and --version the release, after any command", async () => {
  expect(await run("simulate", "--help")).toContain("GAME is one of gates, plain");
  expect(await run("--version")).toBe("1.2.3");
});
