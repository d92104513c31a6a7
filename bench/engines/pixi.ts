// PixiJS at its fastest: shared geometry, a particle container and bitmap text, with no smoothing.
import {
  Application,
  BitmapText,
  Graphics,
  GraphicsContext,
  Particle,
  ParticleContainer,
  Texture,
} from "pixi.js";
import { bakeDot, DOT, dots, HEIGHT, HUD, OUTLINE, outlines, shapes, step, WIDTH } from "./scene.ts";

const app = new Application();

function start() {
  const { canvas, stage, ticker } = app;
  document.body.append(canvas);
  const geometry = shapes.map(({ points }) =>
    new GraphicsContext().poly(points).stroke({ width: OUTLINE.width, color: OUTLINE.colour }),
  );
  const graphics = outlines.map(({ shape }) => stage.addChild(new Graphics(geometry[shape])));
  const texture = Texture.from(bakeDot());
  const particles = dots.map(
    ({ colour }) => new Particle({ texture, anchorX: 0.5, anchorY: 0.5, tint: DOT.colours[colour] }),
  );
  const dynamicProperties = { position: true, color: true };
  stage.addChild(new ParticleContainer({ texture, particles, blendMode: "add", dynamicProperties })).update();
  const style = { fontFamily: "monospace", fontSize: HUD.size, fill: OUTLINE.colour };
  const hud = stage.addChild(new BitmapText({ x: HUD.x, y: HUD.y, style }));

  ticker.add(() => {
    hud.text = step();
    outlines.forEach(({ x, y, angle }, i) => {
      graphics[i].position.set(x, y);
      graphics[i].rotation = angle;
    });
    dots.forEach(({ x, y, alpha }, i) => {
      particles[i].x = x;
      particles[i].y = y;
      particles[i].alpha = alpha;
    });
  });
}

void app.init({ width: WIDTH, height: HEIGHT, preference: "webgl", skipExtensionImports: true }).then(start);
