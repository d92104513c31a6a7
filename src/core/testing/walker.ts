// A tiny game at two revisions. Under the second, a step is twice as long and the state has another shape.
import * as v from "valibot";
import { whole, seeded } from "../random.ts";

const LENGTH = 1000;

const common = {
  id: "walker",
  fields: {
    mode: {
      kind: "choice",
      label: "Mode",
      default: "classic",
      choices: [{ value: "classic", label: "Classic" }],
    },
  },
  boards: [{ id: "classic", label: "Classic", options: {} }],
  seats: () => ({ min: 1, max: 2 }),
};

function walk(state, inputs, emit) {
  if (state.tick >= LENGTH) return 0;
  if (++state.tick % 400 === 0) emit({ type: "level-clear" });
  if (inputs[0] & 1) emit({ type: "stride", seat: 0 });
  return whole(state.random, 1, 3) + (inputs[0] & 1);
}

const standing = (state, score) => ({
  scores: Array.from({ length: state.seats }, () => score),
  level: 1 + Math.floor(state.tick / 400),
  lives: 1,
  over: state.tick >= LENGTH,
  winners: [],
});

export const first = {
  ...common,
  revision: () => 1,
  start: ({ seed, seats }) => ({ tick: 0, seats, random: seeded(seed), far: 0 }),
  step: (state, inputs, emit) => void (state.far += walk(state, inputs, emit)),
  standing: (state) => standing(state, state.far),
};

const Shared = { tick: v.number(), seats: v.number(), random: v.object({ words: v.array(v.number()) }) };

export const second = {
  ...common,
  revision: () => 2,
  start: ({ seed, seats }) => ({ tick: 0, seats, random: seeded(seed), walker: { far: 0 } }),
  step: (state, inputs, emit) => void (state.walker.far += 2 * walk(state, inputs, emit)),
  standing: (state) => standing(state, state.walker.far),
  upgrade(state, revision) {
    if (revision === 2) return v.parse(v.object({ ...Shared, walker: v.object({ far: v.number() }) }), state);
    const { far, ...rest } = v.parse(v.object({ ...Shared, far: v.number() }), state);
    return { ...rest, walker: { far } };
  },
};

export const walkerGame = (rules) => ({
  rules,
  about: {
    title: "Walker",
    tagline: "Walk",
    accent: "#3ef0a0",
    width: 400,
    height: 300,
    credit: "",
    help: [],
    scoring: [],
  },
  controls: {
    actions: { stride: { label: "Stride", icon: "→", keys: ["Space"], pad: ["south"] } },
    encode: (devices) => Number(devices.held("stride")),
  },
  bot: () => () => 1,
  draw: (pen) => pen.backdrop("ground", () => {}),
  react() {},
  loops: () => [],
  sounds: {},
  figures: () => [],
  achievements: [],
  twists: [],
});
