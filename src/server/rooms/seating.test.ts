import { expect, test } from "vitest";
import { game } from "../../games/orbitclash/index.ts";
import { Seating } from "./seating.ts";

function table(count) {
  const seating = new Seating(game.rules);
  const people = Array.from({ length: count }, () => ({ ready: false }));
  seating.sit(people[0]);
  seating.choose(people[0], { mode: "remix" });
  for (const person of people) seating.sit(person);
  return { seating, people };
}

test("each player chooses their own ship and nobody else's, not even the host", () => {
  const { seating, people } = table(2);
  seating.choose(people[1], { ship1: "anvil", ship2: "wasp" });
  seating.choose(people[0], { ship2: "heron" });
  expect(seating.options).toMatchObject({ ship1: "dart", ship2: "wasp" });
});

test("a ship moves up a seat with its player", () => {
  const { seating, people } = table(3);
  seating.choose(people[1], { ship2: "wasp" });
  seating.choose(people[2], { ship3: "heron" });
  seating.stand(people[0]);
  expect(seating.options).toMatchObject({ ship1: "wasp", ship2: "heron" });
});

test("a fifth person watches, as do the last two when the host picks a mode for two", () => {
  const { seating, people } = table(5);
  expect(people.map((person) => seating.seatOf(person))).toEqual([0, 1, 2, 3, null]);
  seating.choose(people[0], { mode: "classic" });
  expect(people.map((person) => seating.seatOf(person))).toEqual([0, 1, null, null, null]);
});
