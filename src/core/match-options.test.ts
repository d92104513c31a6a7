import { expect, test } from "vitest";
import { catalog } from "../games/catalog.ts";
import { allGames, findGame } from "./game.ts";
import { matchFields, readMatchOptions } from "./match-options.ts";

test("a game is played online in the modes that seat more than one", async () => {
  const modes = (await allGames(catalog)).map(({ rules }) => [
    rules.id,
    matchFields(rules)?.mode.choices.map(({ value }) => value),
  ]);
  expect(Object.fromEntries(modes)).toEqual({
    orbitclash: ["classic", "remix"],
    vazteroids: ["remix"],
    vazpac: ["remix"],
  });
});

test("a co-op room starts in its mode's own defaults, and cannot leave that mode", async () => {
  const { rules } = await findGame(catalog, "vazteroids");
  expect(readMatchOptions(rules)).toMatchObject({ mode: "remix", gear: true });
  expect(() => readMatchOptions(rules, { mode: "classic" })).toThrow("mode must be one of remix");
});
