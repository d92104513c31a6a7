// A game small enough to reason about in tests. Every ten ticks a gate wants one of four inputs: the right
// one scores 10, and any other costs a life. Five gates are a level.
import { parseLevel, printLevel } from "../../core/level-text.ts";
import { seeded, whole } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";

const MAGIC = "GATE";

export const levels = {
  game: "gates",
  noun: "course",
  columns: 4,
  rows: 2,
  layers: [{ label: "Gates", tiles: [".", "#"].map((char) => ({ char, label: char })) }],
  settings: { lives: { label: "Lives", min: 1, max: 9, default: 3 } },
  options: {},
  check: ({ rows }) =>
    rows.flatMap((cells, row) =>
      cells.includes("#") ? [] : { message: "A row needs a gate.", cell: { column: 0, row } },
    ),
  binary: {
    extension: ".gates",
    magic: MAGIC,
    write: (level) => new TextEncoder().encode(`${MAGIC}\0${printLevel(levels, level)}\0`),
    read(bytes) {
      if (bytes.at(-1) !== 0) throw new Refusal("This course is cut short.");
      return parseLevel(levels, new TextDecoder().decode(bytes.subarray(MAGIC.length + 1, -1)));
    },
  },
};

const choices = (...values) => values.map((value) => ({ value, label: value }));

const rules = {
  id: "gates",
  fields: {
    mode: {
      kind: "choice",
      label: "Mode",
      default: "classic",
      choices: choices("classic", "sprint", "duel", "stuck"),
    },
    lives: { kind: "number", label: "Lives", default: 3, min: 1, max: 9, step: 1 },
    trails: { kind: "toggle", label: "Trails", default: true, cosmetic: true },
    custom: { kind: "level", label: "Course", default: "" },
  },
  boards: [
    { id: "classic", label: "Classic", options: {} },
    { id: "sprint", label: "Sprint", options: { mode: "sprint" } },
    { id: "stuck", label: "Stuck", options: { mode: "stuck" } },
  ],
  seats: ({ mode }) => ({ min: mode === "duel" ? 2 : 1, max: 2 }),
  revision: () => 2,
  timed: ({ mode }) => mode === "sprint",
  start: ({ seed, seats, options }) => ({
    random: seeded(seed),
    mode: options.mode,
    tick: 0,
    wanted: 1,
    passed: 0,
    lives: options.custom ? parseLevel(levels, options.custom).settings.lives : options.lives,
    scores: Array.from({ length: seats }, () => 0),
  }),
  step(state, inputs, emit) {
    // Rules that never return, for the time limit.
    while (state.mode === "stuck" && inputs[0] === 99);
    if (rules.standing(state).over || ++state.tick % 10 !== 0) return;
    for (const [seat, input] of inputs.entries()) {
      if (input === state.wanted) {
        state.scores[seat] += 10;
        if (++state.passed % 5 === 0) emit({ type: "level-clear" });
      } else if (state.lives > 0) {
        state.lives--;
        emit({ type: "life-lost", seat });
      }
    }
    state.wanted = whole(state.random, 1, 4);
  },
  standing({ mode, tick, passed, lives, scores }) {
    const won = mode === "sprint" && passed >= 5;
    return {
      scores: mode === "sprint" ? [tick] : [...scores],
      level: 1 + Math.floor(passed / 5),
      lives,
      over: won || lives === 0,
      winners: won ? [0] : [],
    };
  },
  levels,
};

const gates = {
  rules,
  about: { title: "Gates", tagline: "Press what it asks for.", accent: "#3ef0a0" },
  bot: (skill) => (state) => (skill === "idle" ? 0 : state.wanted),
  twists: [
    { title: "One life", options: { lives: 1 } },
    { title: "Two lives", options: { lives: 2 } },
  ],
};

/** The same rules with no boards, levels or twists. */
const plain = {
  ...gates,
  rules: { ...rules, id: "plain", boards: [], levels: undefined },
  about: { ...gates.about, title: "Plain" },
  twists: [],
};

export const catalog = { gates: async () => ({ game: gates }), plain: async () => ({ game: plain }) };
export { gates };
