import type { Frame } from "../../../core/game.ts";
import type { Pen } from "../../../core/pen.ts";
import { isDemo, type State } from "../rules/state.ts";
import { drawCast } from "./cast.ts";
import { drawBanner, drawHud } from "./hud.ts";
import { drawScene } from "./scenes/index.ts";
import { drawTargets } from "./targets.ts";
import { drawPellets, drawPills, drawWalls } from "./walls.ts";

export function draw(pen: Pen, frame: Frame<State>): void {
  const { now, blend } = frame;
  if (now.phase === "scene") return drawScene(pen, now, blend);
  const { tiles, hue } = now.maze;
  pen.backdrop(hue + tiles, () => drawWalls(pen, tiles, hue), {
    key: now.pellets,
    paint: () => drawPellets(pen, now.pellets),
  });
  drawPills(pen, now.pellets, now.tick);
  if (now.options.targets && now.options.mode === "remix" && now.phase === "play") drawTargets(pen, frame);
  drawCast(pen, frame);
  if (isDemo(now)) return;
  drawHud(pen, now);
  drawBanner(pen, now);
}
