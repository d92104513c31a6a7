// Lets Node run the source as it stands: `node --import ./scripts/register.ts FILE`.
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { LEVEL_FILE, levelModule } from "./level-files.ts";

registerHooks({
  load: (url, context, next) =>
    LEVEL_FILE.test(url)
      ? { format: "module", source: levelModule(fileURLToPath(url)), shortCircuit: true }
      : next(url, context),
});
