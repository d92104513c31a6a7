// The arcade as a site, with everything that a server adds.
import { catalog } from "../games/catalog.ts";
import { startArcade } from "../shell/start.tsx";

void startArcade({ catalog, editor: "editor.html", downloads: "standalone/" });
