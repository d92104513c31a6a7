// What a game draws and sounds, as lists that a test can read.

/** Every call that `use` makes on a pen or on effects, as `[name, ...arguments]`. Whatever it hands over to paint is painted. */
export function record(use, flags = {}) {
  const calls = [];
  const own = { calm: false, contrast: false, debug: false, ...flags };
  const method =
    (name) =>
    (...given) => {
      calls.push([name, ...given]);
      for (const value of given) (typeof value === "function" ? value : value?.paint)?.();
      return 0;
    };
  use(new Proxy(own, { get: (_, name) => own[name] ?? method(name) }));
  return calls;
}

export const named = (calls, wanted) => calls.filter(([name]) => name === wanted);

export const wordsIn = (calls) => named(calls, "text").map(([, text]) => text);

export const distinct = (things) => new Set(things.map((thing) => JSON.stringify(thing))).size;

/** A picture of a state that stands still. `frame` may change the blend, the inputs or the names. */
export const pictureOf = (game, state, frame = {}) =>
  record((pen) => game.draw(pen, { before: state, now: state, blend: 1, inputs: [], names: [], ...frame }));

export const reactionTo = (game, ...events) =>
  record((effects) => events.forEach((event) => game.react(event, effects)));

export const streamOf = (game, state) => record((effects) => game.stream(state, effects));

/** A picture's geometry and words alone: no colour, brightness or glow, nor the keys and ids that often name a colour. */
export const shapeOf = (calls) =>
  JSON.stringify(
    calls
      .filter(([name]) => !["backdrop", "fade", "light", "trail"].includes(name))
      .map((call) => (call[0] === "sprite" ? call.slice(2, 4) : call)),
    (key, value) => (["fill", "stroke", "colour", "alpha", "glow"].includes(key) ? undefined : value),
  );
