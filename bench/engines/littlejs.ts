// LittleJS, on WebGL or, with `?canvas`, on Canvas 2D. Its y axis points up.
import * as little from "littlejsengine";
import { bakeDot, css, DOT, dots, HEIGHT, HUD, OUTLINE, outlines, shapes, step, WIDTH } from "./scene.ts";

const { BLACK, WHITE, vec2 } = little;
const webgl = location.search !== "?canvas";
const lines = shapes.map(({ points }) => points.map(({ x, y }) => vec2(x, -y)));
const colours = DOT.colours.map((colour) => new little.Color().setHex(css(colour)));
const [place, dotSize, hudPlace] = [vec2(), vec2(2 * DOT.radius), vec2(HUD.x, HUD.y + HUD.size / 2)];
let tile, text;

function start() {
  little.setCameraPos(vec2(WIDTH / 2, -HEIGHT / 2));
  little.setCameraScale(1);
  tile = new little.TileInfo(vec2(), dotSize, new little.TextureInfo(bakeDot()));
}

function render() {
  text = step();
  for (const { x, y, shape, angle } of outlines)
    little.drawLineList(lines[shape], OUTLINE.width, WHITE, true, place.set(x, -y), angle);
  little.setAdditiveBlendMode(true);
  for (const { x, y, colour, alpha } of dots) {
    colours[colour].a = alpha;
    if (webgl) little.drawTile(place.set(x, -y), dotSize, tile, colours[colour]);
    else little.drawCircle(place.set(x, -y), 2 * DOT.radius, colours[colour]);
  }
  little.setAdditiveBlendMode(false);
}

const renderHud = () => little.drawTextScreen(text, hudPlace, HUD.size, WHITE, 0, BLACK, "left", "monospace");

little.setGLEnable(webgl);
little.glSetAntialias(false);
little.setTilesPixelated(false);
little.setCanvasFixedSize(vec2(WIDTH, HEIGHT));
little.setCanvasClearColor(BLACK);
void little.engineInit(start, undefined, undefined, render, renderHud);
