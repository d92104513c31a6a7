import { defineConfig, type Plugin } from "vite";
import { LEVEL_FILE, levelModule } from "./scripts/level-files.ts";

const levelFiles: Plugin = {
  name: "level-files",
  enforce: "pre",
  load(id) {
    if (!LEVEL_FILE.test(id)) return null;
    this.addWatchFile(id);
    return { code: levelModule(id), moduleType: "js" };
  },
};

export default defineConfig({
  base: "./",
  plugins: [levelFiles],
});
