// The arcade as a single file. For a single game, the build cuts the catalog down to it.
import { catalog } from "../games/catalog.ts";
import { startArcade } from "../shell/start.tsx";

void startArcade({ catalog });
