import { clock, grouped } from "../../../core/format.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { timeBonus } from "../rules/campaign.ts";
import { againstClock, type State } from "../rules/state.ts";
import { CENTRE, LAST_BLOCKS } from "../rules/tuning.ts";

/** The idea that each of the first levels brings in. */
const LESSONS = [
  "THE BALL GOES WHERE THE PADDLE POINTS",
  "SOLID BLOCKS SEND THE BALL BACK",
  "SPIKES COST A BALL, SO AIM AWAY FROM THEM",
  `WITH ${LAST_BLOCKS} BLOCKS LEFT, THE SPIKES DRAW IN`,
  "TURN YOUR OPEN SIDE TO BARBED ITEMS",
  "LONG CHAINS MULTIPLY YOUR POINTS",
];
/** In ticks. */
const FADE = 14;

function drawBanner(pen: Pen, y: number, title: string, note: string, colour: string): void {
  const clear = `${COLOUR.ink}00`;
  const dark = `${COLOUR.ink}e8`;
  const along = [CENTRE.x - 260, 0, CENTRE.x + 260, 0] as const;
  pen.rect(along[0], y - 21, 520, note ? 54 : 42, {
    fill: { colours: [clear, dark, dark, dark, dark, clear], along },
  });
  pen.text(title, CENTRE.x, y, { size: Math.min(22, 600 / title.length), colour, align: "center" });
  pen.text(note, CENTRE.x, y + 22, { size: 10, colour: COLOUR.text, align: "center" });
}

function rewards(state: State): string {
  const time = clock(state.levelTicks);
  if (againstClock(state.options)) return time;
  return `${time}    TIME BONUS ${grouped(timeBonus(state))}${state.clean ? "    NO BALL LOST" : ""}`;
}

export function drawBanners(pen: Pen, state: State): void {
  const { phase, levelTicks, custom, options, level } = state;
  const arriving = (state.tick - state.since) / FADE;
  if (phase === "cleared" || phase === "won") {
    const title = phase === "won" && !custom ? "ALL BREACHED" : "BREACHED";
    pen.fade(arriving, () => drawBanner(pen, 130, title, rewards(state), COLOUR.cyan));
  } else if (phase === "over") {
    pen.fade(arriving, () => drawBanner(pen, 130, state.lives ? "TIME UP" : "GAME OVER", "", COLOUR.red));
  } else if (levelTicks < FADE && state.name) {
    const lesson = custom || options.pure ? "" : (LESSONS[level - 1] ?? "");
    pen.fade(1 - levelTicks / FADE, () => drawBanner(pen, 44, state.name.toUpperCase(), lesson, COLOUR.cyan));
  }
}
