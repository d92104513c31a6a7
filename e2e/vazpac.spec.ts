import { arcade, controlFrames, expect, fieldPoint, fingers, hurry, open, test } from "./arcade.ts";

/** In the order of the game's directions. */
const WAYS = [
  { arrow: "ArrowRight", letter: "KeyD", dx: 1, dy: 0 },
  { arrow: "ArrowDown", letter: "KeyS", dx: 0, dy: 1 },
  { arrow: "ArrowLeft", letter: "KeyA", dx: -1, dy: 0 },
  { arrow: "ArrowUp", letter: "KeyW", dx: 0, dy: -1 },
];

const cellAt = ({ x, y }) => Math.floor((x - 25) / 30) + 25 * Math.floor(y / 30);

/** The first step from Vaz towards the nearest of some cells. */
function wayTo({ maze, vazes }, goals) {
  const firstSteps = new Map([[cellAt(vazes[0]), null]]);
  for (const [cell, first] of firstSteps) {
    if (first && goals.includes(cell)) return first;
    for (const way of WAYS) {
      const next = cell + way.dx + 25 * way.dy;
      if (!firstSteps.has(next) && "._ov".includes(maze.tiles[next])) firstSteps.set(next, first ?? way);
    }
  }
  return null;
}

/** Starts a run, and stops the clock at "Go!", so that a slow machine misses no turn. */
async function start(page, query) {
  await controlFrames(page);
  await open(page, `vazpac/play?seed=7&${query}`);
  await page.waitForFunction(() => window.arcade?.tick > 0);
  await page.evaluate(() => window.frames_.hold(true));
  return hurry(page, 5, ({ state }) => state.phase === "play");
}

async function eatPillAndGhost(page, steer) {
  let { state } = await start(page, "mode=classic");
  while (state.progress.ghostsEaten === 0 && state.tick < 1200) {
    const scared = state.ghosts.filter(({ mood }) => mood === "scared");
    const pills = [...state.pellets.matchAll(/o/g)].map(({ index }) => index);
    const way = wayTo(state, scared.length > 0 ? scared.map(cellAt) : pills);
    if (way && way !== WAYS[state.vazes[0].direction]) await steer(way);
    ({ state } = await hurry(page, 0.1));
  }
  expect(state.pellets.match(/o/g).length).toBeLessThan(4);
  expect(state).toMatchObject({ lives: 5, progress: { ghostsEaten: 1 } });
}

test("in VazPac the arrow keys steer Vaz to a pill, and then to a ghost", async ({ page }) => {
  await eatPillAndGhost(page, ({ arrow }) => page.keyboard.press(arrow));
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 780 } });

  test("swipes steer Vaz to a pill, and then to a ghost", async ({ page }) => {
    const touch = await fingers(page);
    await eatPillAndGhost(page, async ({ dx, dy }) => {
      const { x, y } = await fieldPoint(page, 400, 300, 800);
      await touch("touchStart", { x, y });
      await touch("touchMove", { x: x + 60 * dx, y: y + 60 * dy });
      await touch("touchEnd");
    });
  });
});

test("two people at one keyboard each steer their own Vaz", async ({ page }) => {
  await start(page, "mode=remix&seats=person,person");
  await page.keyboard.press(WAYS[0].letter);
  await page.keyboard.press(WAYS[2].arrow);
  const { state } = await hurry(page, 0.05);
  expect(state.vazes.map(({ direction }) => direction)).toEqual([0, 2]);
});

test("clearing level 2 brings an intermission, which moves and which Space skips", async ({ page }) => {
  await start(page, "mode=remix&level=2&difficulty=easy&seats=person,ace");
  await hurry(page, 240, ({ state }) => state.phase === "scene" && state.clock > 60);
  const picture = () =>
    page.evaluate(() => {
      window.frames_.pass(1000 / 15);
      return document.querySelector(".cockpit canvas").toDataURL();
    });
  expect(await picture()).not.toBe(await picture());
  expect((await arcade(page)).state).toMatchObject({ phase: "scene", level: 3 });
  await page.keyboard.press("Space");
  expect((await hurry(page, 0.1)).state.phase).toBe("ready");
});
