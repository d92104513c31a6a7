import { existsSync } from "node:fs";
import { catalog } from "../../games/catalog.ts";

const artOf = (id) => new URL(`../../games/${id}/level-art.ts`, import.meta.url);

/** `{ id, game, format, art }` for every game that the editor serves. */
export const kits = await Promise.all(
  Object.keys(catalog)
    .filter((id) => existsSync(artOf(id)))
    .map(async (id) => {
      const { game } = await catalog[id]();
      const { art } = await import(artOf(id).href);
      return { id, game, format: game.rules.levels, art };
    }),
);

export const kitOf = (id) => kits.find((kit) => kit.id === id);
