import type { JSX } from "preact";
import { onDroppedFile } from "../shell/files.ts";
import { Await } from "../shell/menus/widgets.tsx";
import { showPage } from "../shell/page.tsx";
import { route } from "../shell/routes.ts";
import { type Build, loadKit } from "./kit.ts";
import { draftAt, openFile } from "./opening.ts";
import { Editor } from "./view/editor.tsx";
import { Games } from "./view/games.tsx";
import "../shell/styles/play.css";
import "./view/editor.css";

function Screens({ build }: { build: Build }): JSX.Element {
  const here = route.value;
  const games = Object.keys(build.catalog);
  const game = here.path[0] ?? (games.length === 1 ? games[0] : undefined);
  return game ? (
    <Await key={here.visit} load={() => draftAt(build, game, here)}>
      {(draft) => <Editor draft={draft} />}
    </Await>
  ) : (
    <Await key={here.visit} load={() => Promise.all(games.map((id) => loadKit(build, id)))}>
      {(kits) => <Games build={build} kits={kits} />}
    </Await>
  );
}

export function startEditor(build: Build): Promise<void> {
  onDroppedFile((file) => openFile(build, file));
  return showPage(<Screens build={build} />);
}
