import { grouped } from "../../../core/format.ts";
import { COLOUR } from "../../../core/palette.ts";
import { drawReadout, drawTimer } from "../../../core/scenery.ts";
import { seconds } from "../../../core/time.ts";
import { fullArmour, hasMothership, mothershipOf } from "../rules/mothership.ts";
import { multiplierOf } from "../rules/score.ts";
import { type Ship, WEAPONS } from "../rules/state.ts";
import { ARRIVAL, CENTRE, FIELD, JUMP, MULTIPLIER, PICKUP, SHIELD, WAVE } from "../rules/tuning.ts";
import { shipColour, TINT } from "./colours.ts";
import { progress, type Scene } from "./scene.ts";
import { drawHull } from "./ship.ts";

const BOTTOM_ROW = 588;
const TOP_ROW = 9;
const GAUGE = { width: 76, pitch: 88, row: 24 };
const MOST_SHIP_ICONS = 6;
const BANNER_FADE = seconds(0.3);

function drawShipsLeft({ pen, state }: Scene): void {
  const icons = state.lives <= MOST_SHIP_ICONS;
  const x = drawReadout(pen, icons ? 615 : 690, BOTTOM_ROW, "SHIPS", icons ? "" : `${state.lives}`);
  for (let i = 0; icons && i < state.lives; i++)
    pen.sprite("spare ship", x + 7 + 17 * i, BOTTOM_ROW + 1, 16, () =>
      pen.at(0, 0, 0, () => drawHull(pen, COLOUR.text), 0.56),
    );
}

/** The first seat's run in from the left, and the second's from the right. */
function drawGauges(scene: Scene, ship: Ship): void {
  const { pen, state } = scene;
  const columnX = (column: number): number =>
    ship.seat ? FIELD.right - GAUGE.width - column * GAUGE.pitch : FIELD.left + column * GAUGE.pitch;
  if (ship.phase === "wrecked" && !state.over && state.tick > ship.since + ARRIVAL.wreckage) {
    pen.text("WAITING FOR AN EXTRA SHIP", columnX(2 * ship.seat), TOP_ROW + 4, {
      size: 12,
      colour: shipColour(state, ship.seat),
    });
    return;
  }
  let column = 0;
  const gauge = (name: string, colour: string, share: number): void =>
    drawTimer(pen, columnX(column++), TOP_ROW, name, colour, share);
  if (state.options.multiplier) {
    const { hitsPerStep, most } = MULTIPLIER;
    const multiplier = multiplierOf(ship);
    const share = multiplier === most ? 1 : (ship.streak % hitsPerStep) / hitsPerStep;
    gauge(`POINTS x${multiplier}`, multiplier > 1 ? COLOUR.gold : COLOUR.dim, share);
  }
  if (state.options.gear) {
    const jump = progress(scene, ship.jumpReady - JUMP.recharge - 1, JUMP.recharge);
    gauge("SHIELD", ship.charge > SHIELD.leastToRaise ? TINT.charge : COLOUR.red, ship.charge);
    gauge("JUMP", jump < 1 ? COLOUR.dim : COLOUR.green, jump);
  }

  const x = columnX(0) + (ship.seat ? -10 : 10);
  let y = FIELD.top - 8;
  for (const kind of [...WEAPONS, "slow"] as const) {
    const left = ((kind === "slow" ? state.slowUntil : ship.weapons[kind]) - state.tick) / PICKUP.lasts;
    if (left <= 0 || (kind === "slow" ? ship.seat : ship.phase === "wrecked")) continue;
    drawTimer(pen, x, (y += GAUGE.row), kind.toUpperCase(), TINT[kind], left);
  }
}

function drawBanner(
  scene: Scene,
  title: string,
  note: string,
  colour: string,
  from: number,
  to: number,
): void {
  const { pen } = scene;
  const shown = progress(scene, from, BANNER_FADE) - progress(scene, to, BANNER_FADE);
  const rule = 150 * (pen.calm ? 1 : shown * (2 - shown));
  pen.fade(shown, () => {
    pen.text(title, CENTRE.x, 170, { size: 38, colour: COLOUR.text, align: "center" });
    pen.line(CENTRE.x - rule, 198, CENTRE.x + rule, 198, { stroke: colour, glow: 1 });
    pen.text(note, CENTRE.x, 218, { size: 13, colour, align: "center" });
  });
}

function drawNextLevel(scene: Scene): void {
  const { state } = scene;
  const total = (key: "fired" | "landed"): number =>
    state.ships.reduce((sum, { record }) => sum + record[key], 0);
  const boss = hasMothership(state);
  const result = total("fired") ? `${total("landed")} OF ${total("fired")} SHOTS ON TARGET` : "GET READY";
  const [note, colour] = boss ? ["MOTHERSHIP APPROACHING", COLOUR.red] : [result, COLOUR.green];
  drawBanner(
    scene,
    `LEVEL ${state.level}`,
    note,
    colour,
    state.nextWave - WAVE.delay,
    state.nextWave - BANNER_FADE,
  );
}

export function drawHud(scene: Scene): void {
  const { pen, state } = scene;
  const { ships } = state;
  for (const ship of ships) {
    const label = ships.length > 1 ? `SCORE ${ship.seat + 1}` : "SCORE";
    const x = FIELD.left + 195 * ship.seat;
    drawReadout(pen, x, BOTTOM_ROW, label, grouped(ship.score));
    if (ships.length > 1) pen.rect(x, BOTTOM_ROW + 8, 60, 1.5, { fill: shipColour(state, ship.seat) });
    drawGauges(scene, ship);
  }
  drawReadout(pen, ships.length > 1 ? 460 : 365, BOTTOM_ROW, "LEVEL", `${state.level}`);
  drawShipsLeft(scene);

  const mothership = mothershipOf(state);
  if (mothership) {
    const share = mothership.armour / fullArmour(state);
    pen.text("MOTHERSHIP", CENTRE.x, TOP_ROW, { size: 10, colour: COLOUR.red, align: "center" });
    pen.rect(CENTRE.x - 95, TOP_ROW + 7, 190, 5, { fill: COLOUR.line });
    pen.rect(CENTRE.x - 95, TOP_ROW + 7, 190 * share, 5, { fill: COLOUR.red });
  }
  if (state.over)
    drawBanner(scene, "GAME OVER", "", COLOUR.red, Math.max(...ships.map(({ since }) => since)), Infinity);
  else if (state.nextWave) drawNextLevel(scene);
}
