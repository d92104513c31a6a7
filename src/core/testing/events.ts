export const ofType = (events, type) => events.filter((event) => event.type === type);

export const typesOf = (events) => events.map((event) => event.type);

const MOST_TICKS = 5000;

/** Plays a table's `run` up to the first event of a type, and returns all the events on the way. */
export function runUntil(run, type, ...inputs) {
  const events = [];
  for (let tick = 0; tick < MOST_TICKS; tick++) {
    const fresh = run(1, ...inputs);
    events.push(...fresh);
    if (typesOf(fresh).includes(type)) return events;
  }
  throw new Error(`There was no ${type}.`);
}
