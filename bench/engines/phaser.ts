// Phaser at its fastest: outlines baked to textures, a blitter and bitmap text.
import * as Phaser from "phaser";
import { bake, bakeDot, DOT, dots, HEIGHT, HUD, OUTLINE, outlines, shapes, step, WIDTH } from "./scene.ts";

const FONT = { image: "font", width: 10, height: 20, chars: " 0123456789CEORS", charsPerRow: 16 };
let images, bobs, hud;

function create() {
  shapes.forEach(({ radius, points }, shape) => {
    const half = radius + OUTLINE.width;
    this.make
      .graphics()
      .lineStyle(OUTLINE.width, OUTLINE.colour)
      .translateCanvas(half, half)
      .strokePoints(points, true, true)
      .generateTexture(`shape ${shape}`, 2 * half, 2 * half)
      .destroy();
  });
  images = outlines.map(({ shape }) => this.add.image(0, 0, `shape ${shape}`));

  this.textures.addCanvas("dot", bakeDot());
  const blitter = this.add.blitter(-DOT.radius, -DOT.radius, "dot").setBlendMode(Phaser.BlendModes.ADD);
  bobs = dots.map(({ colour }) => blitter.create(0, 0).setTint(DOT.colours[colour]));

  const glyphs = bake(FONT.charsPerRow * FONT.width, FONT.height, (context) => {
    Object.assign(context, { font: `${HUD.size}px monospace`, textBaseline: "top" });
    FONT.chars.split("").forEach((glyph, i) => context.fillText(glyph, i * FONT.width, 0));
  });
  this.textures.addCanvas(FONT.image, glyphs);
  this.cache.bitmapFont.add(FONT.image, Phaser.GameObjects.RetroFont.Parse(this, FONT));
  hud = this.add.bitmapText(HUD.x, HUD.y, FONT.image, "");
}

function update() {
  hud.setText(step());
  outlines.forEach(({ x, y, angle }, i) => images[i].setPosition(x, y).setRotation(angle));
  dots.forEach(({ x, y, alpha }, i) => {
    bobs[i].x = x;
    bobs[i].y = y;
    bobs[i].alpha = alpha;
  });
}

new Phaser.Game({
  type: Phaser.WEBGL,
  width: WIDTH,
  height: HEIGHT,
  banner: false,
  audio: { noAudio: true },
  render: { antialiasGL: false },
  scene: { create, update },
});
