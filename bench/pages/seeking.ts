import { findGame } from "../../src/core/game.ts";
import { openReplay, readReplay } from "../../src/core/replay.ts";
import { KEYFRAME_TICKS } from "../../src/core/timeline.ts";
import { catalog } from "../../src/games/catalog.ts";
import { loadFont } from "../../src/stage/font.ts";
import { Stage } from "../../src/stage/stage.ts";

/** A prime, so that stepping by it visits every keyframe, each far from the last. */
const STRIDE = 997;
const PICTURES = 60;

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

function time(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Seeks as the viewer does, to the costliest places: the tick before each keyframe. */
window.timeSeeks = async (file) => {
  const replay = await readReplay(Uint8Array.fromBase64(file));
  const [game] = await Promise.all([findGame(catalog, replay.game), loadFont()]);
  const timeline = openReplay(game.rules, replay);
  timeline.seek(timeline.length);
  const { width, height } = game.about;
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style = `height: 100vh; aspect-ratio: ${width / height}`;
  const stage = new Stage(canvas, game, {
    names: timeline.tallies.map(() => "Ace"),
    get state() {
      return timeline.state;
    },
  });
  await nextFrame();

  const { length } = timeline.keyframes;
  const targets = timeline.keyframes.map((_, i) => (((i * STRIDE) % length) + 1) * KEYFRAME_TICKS - 1);
  const seeks = targets.map((tick) => time(() => timeline.seek(tick)));
  const pictures = [];
  for (const tick of targets.slice(0, PICTURES)) {
    await nextFrame();
    pictures.push(
      time(() => {
        timeline.seek(tick);
        stage.cut();
        stage.draw();
        // Reading a pixel makes the canvas paint now.
        canvas.getContext("2d").getImageData(0, 0, 1, 1);
      }),
    );
  }
  return { seeks, pictures };
};
