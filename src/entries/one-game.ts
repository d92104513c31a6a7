// One game as a single file. The build cuts the catalog down to it.
import { catalog } from "../games/catalog.ts";
import { Splash } from "../shell/screens/splash.tsx";
import { startArcade } from "../shell/start.tsx";

void startArcade({ catalog, Home: Splash });
