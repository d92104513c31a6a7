// Plays `?{ game, bots, seed, options, ticks }` on a stage that fills the window, with its recording and its sound.
import { findGame } from "../../src/core/game.ts";
import { readSetup } from "../../src/core/rules.ts";
import { seatBot, simulate } from "../../src/core/simulate.ts";
import { catalog } from "../../src/games/catalog.ts";
import { loadFont } from "../../src/stage/font.ts";
import { Speaker } from "../../src/stage/speaker.ts";
import { Stage } from "../../src/stage/stage.ts";

const {
  game: id,
  bots: skills,
  seed,
  options,
  ticks,
} = JSON.parse(decodeURIComponent(location.search.slice(1)));
const [game] = await Promise.all([findGame(catalog, id), loadFont()]);
const bots = skills.map((skill, seat) => seatBot(game, skill, seed, seat));
const timeline = simulate(game.rules, readSetup(game.rules, { seed, seats: bots.length, options }), bots, {
  ticks,
});
if (timeline.tick < ticks) throw new Error(`${id} is over before its busiest moment.`);

const show = {
  state: timeline.state,
  names: skills,
  step(hear) {
    timeline.advance(
      bots.map((bot, seat) => bot(timeline.state, seat)),
      hear,
    );
    return "played";
  },
};
const { width, height } = game.about;
const scale = Math.min(innerWidth / width, innerHeight / height);
const canvas = document.body.appendChild(document.createElement("canvas"));
Object.assign(canvas.style, {
  width: `${Math.round(scale * width)}px`,
  height: `${Math.round(scale * height)}px`,
});
const speaker = new Speaker();
speaker.wake();
new Stage(canvas, game, show, { speaker }).running = true;
window.ready = performance.now();
