// The whole arcade as a single file.
import { catalog } from "../games/catalog.ts";
import { Lobby } from "../shell/screens/lobby.tsx";
import { startArcade } from "../shell/start.tsx";

void startArcade({ catalog, Home: Lobby, daily: true });
