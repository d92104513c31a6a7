// The editor as part of the site, for every game that has a level-art.ts.
import type { LevelArt } from "../core/level.ts";
import { startEditor } from "../editor/start.tsx";
import { catalog } from "../games/catalog.ts";
import { countThisTab } from "../shell/offline.ts";

const arts = import.meta.glob<{ art: LevelArt }>("../games/*/level-art.ts");
const artFile = (game: string): string => `../games/${game}/level-art.ts`;

countThisTab();
void startEditor({
  catalog: Object.fromEntries(Object.entries(catalog).filter(([game]) => artFile(game) in arts)),
  loadArt: (game) => arts[artFile(game)]!(),
  arcade: "./",
});
