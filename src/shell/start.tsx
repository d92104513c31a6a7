import { App } from "./app.tsx";
import { type Arcade, arcade } from "./arcade.ts";
import { onDroppedFile } from "./files.ts";
import { complain } from "./notices.tsx";
import { showPage } from "./page.tsx";
import { openFile } from "./transfers.ts";
import "./styles/title.css";
import "./styles/play.css";

export function startArcade(build: Arcade): Promise<void> {
  Object.assign(arcade, build);
  onDroppedFile((file) => void openFile(file).catch(complain));
  return showPage(<App />);
}
