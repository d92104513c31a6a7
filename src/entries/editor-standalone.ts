// breach-editor.html: the editor and Breach in one file.
import { startEditor } from "../editor/start.tsx";
import { game } from "../games/breach/index.ts";
import { art } from "../games/breach/level-art.ts";

void startEditor({
  catalog: { breach: () => Promise.resolve({ game }) },
  loadArt: () => Promise.resolve({ art }),
});
