import type { Frame } from "../../../core/game.ts";
import { clamp } from "../../../core/geometry.ts";
import { COLOUR } from "../../../core/palette.ts";
import type { Pen } from "../../../core/pen.ts";
import { wrapAngle } from "../../../core/trig.ts";
import { blocksIn, BOXES, middleOf } from "../rules/grid.ts";
import { facingOf } from "../rules/input.ts";
import { distanceOf, pointAt } from "../rules/polar.ts";
import type { State } from "../rules/state.ts";
import { CENTRE, FIELD, INNER_FACE, ITEM, LAST_BLOCKS, OUTER_FACE, PAUSE } from "../rules/tuning.ts";
import { drawAimLine } from "./aim-line.ts";
import { drawFloor, drawSafeWalls, drawSpikes, spikySections } from "./arena.ts";
import { drawBalls } from "./balls.ts";
import { drawBanners } from "./banners.ts";
import { blockColour, drawBlock, drawBlocks } from "./blocks.ts";
import { drawHub } from "./hub.ts";
import { drawItem, ITEM_LOOKS } from "./items.ts";
import { drawPaddle } from "./paddle.ts";

/** The floor changes colour every few levels. */
const TINTS = [COLOUR.cyan, COLOUR.blue, COLOUR.green, COLOUR.violet, COLOUR.orange, COLOUR.red];
const LEVELS_A_TINT = 6;
/** The spikes move in this many steps, since each step paints the blocks again. */
const SPIKE_STEPS = 6;
const RECOIL_TICKS = 10;
const PADDLE_TINTING = ["catch", "narrow"] as const;

function facingNow({ before, now, blend, inputs }: Frame<State>): number {
  const { facing } = now.paddle;
  const input = inputs[0] ?? null;
  return input === null
    ? facing - (1 - blend) * wrapAngle(facing - before.paddle.facing)
    : facingOf(input, facing);
}

/** A level's blocks are laid by a wave from the centre. `share` is how far it has gone. */
function drawOpening(pen: Pen, { cells, loot }: State, share: number): void {
  const wave = 60 + 420 * share;
  for (const cell of blocksIn(cells)) {
    const { x, y } = middleOf(cell);
    pen.fade((wave - distanceOf({ x, y })) / 70, () => drawBlock(pen, x, y, cells[cell]!, loot[cell]));
  }
  if (!pen.calm) pen.circle(CENTRE.x, CENTRE.y, wave - 30, { stroke: COLOUR.cyan, alpha: 1 - share });
}

function drawField(pen: Pen, state: State, time: number): void {
  const tint = TINTS[Math.floor((state.level - 1) / LEVELS_A_TINT) % TINTS.length]!;
  const spikes = Math.ceil(state.spikes * SPIKE_STEPS) / SPIKE_STEPS;
  const opening = state.phase === "opening";
  const paintRoom = (): void => {
    drawFloor(pen, tint);
    drawSafeWalls(pen, state.cells);
  };
  pen.backdrop(`breach ${tint} ${spikySections(state.cells).join()}`, paintRoom, {
    key: `${opening} ${spikes} ${state.cells} ${state.loot}`,
    paint() {
      drawSpikes(pen, state.cells, spikes);
      if (!opening) drawBlocks(pen, state);
    },
  });
  if (opening) drawOpening(pen, state, (time - state.since) / PAUSE.opening);
  else if (state.blocksLeft <= LAST_BLOCKS) {
    const glow = pen.calm ? 0.4 : 0.4 + 0.2 * Math.sin(time / 9);
    for (const cell of blocksIn(state.cells)) {
      const { x, y } = middleOf(cell);
      pen.light(x, y, 32, blockColour(state.cells[cell]!), glow);
    }
  }
}

function drawItems(pen: Pen, { now, blend }: Frame<State>): void {
  for (const { kind, bearing, distance } of now.items) {
    const { x, y } = pointAt(bearing, distance + (1 - blend) * ITEM.speed);
    const tail = pointAt(bearing, distance + 30);
    // One that has got past the paddle dwindles into the centre.
    const size = distance / INNER_FACE;
    if (size < 1) pen.at(x, y, 0, () => drawItem(pen, 0, 0, kind), size);
    else {
      pen.line(x, y, tail.x, tail.y, { stroke: ITEM_LOOKS[kind].colour, width: 3, alpha: 0.25 });
      drawItem(pen, x, y, kind);
    }
  }
}

function drawHitShapes(pen: Pen, { cells, paddle: { facing, half } }: State): void {
  const ink = { stroke: COLOUR.green, width: 0.6 };
  for (const { x, y, width, height } of blocksIn(cells).map((cell) => BOXES[cell]!))
    pen.rect(x, y, width, height, ink);
  pen.rect(FIELD.wall, FIELD.wall, FIELD.width - 2 * FIELD.wall, FIELD.height - 2 * FIELD.wall, ink);
  for (const radius of [INNER_FACE, OUTER_FACE])
    pen.arc(CENTRE.x, CENTRE.y, radius, facing - half, facing + half, ink);
}

export function draw(pen: Pen, frame: Frame<State>): void {
  const { now } = frame;
  const time = now.tick + frame.blend;
  const facing = facingNow(frame);
  const power = PADDLE_TINTING.find((kind) => now.powers[kind]);
  const struck = clamp(1 - (time - now.paddle.struckAt) / RECOIL_TICKS, 0, 1);

  drawField(pen, now, time);
  pen.effects();
  if (!now.demo) {
    drawHub(pen, now);
    drawBanners(pen, now);
    drawAimLine(pen, now, facing);
  }
  drawPaddle(pen, facing, now.paddle.half, power ? ITEM_LOOKS[power].colour : COLOUR.cyan, struck);
  drawItems(pen, frame);
  drawBalls(pen, frame, facing);
  if (pen.debug) drawHitShapes(pen, now);
}
