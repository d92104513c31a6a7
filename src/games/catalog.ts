import type { Catalog } from "../core/game.ts";

export const catalog: Catalog = {
  vazteroids: () => import("./vazteroids/index.ts"),
  vazbreak: () => import("./vazbreak/index.ts"),
  vazpac: () => import("./vazpac/index.ts"),
  orbitclash: () => import("./orbitclash/index.ts"),
  breach: () => import("./breach/index.ts"),
};
