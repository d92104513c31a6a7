// The arcade as a site, with everything that a server adds.
import { catalog } from "../games/catalog.ts";
import { keepOfflineCopy } from "../shell/offline.ts";
import { online } from "../shell/online/index.ts";
import { Lobby } from "../shell/screens/lobby.tsx";
import { startArcade } from "../shell/start.tsx";

void startArcade({
  catalog,
  Home: Lobby,
  daily: true,
  online,
  editor: "editor.html",
  downloads: "standalone/",
});
keepOfflineCopy();
