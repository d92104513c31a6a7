// A visitor who does anything at all, in an order that its seed decides.
import { between, chance, pick, seeded, whole } from "../../src/core/random.ts";
import { catalog } from "../../src/games/catalog.ts";

export const CONTROLS = ":is(button:enabled, a[href], input:enabled, textarea, summary):not([inert] *)";

const KEYS = [
  ..."ArrowLeft ArrowRight ArrowUp ArrowDown Space Space Enter Enter Escape Tab Shift+Tab".split(" "),
  ..."Backspace Delete Home End Shift Control+z Control+y Control+a Control+x Control+v".split(" "),
  ..."w a s d r p h m t n f e l x 1 2 3 [ ] + -".split(" "),
];
const HELD_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "Space", "r", "Shift"];
const SIZES = [
  [320, 480],
  [360, 640],
  [844, 390],
  [800, 600],
  [1280, 720],
];
const SHARED_PAGES = ["", "", "options", "replays", "scores", "profiles", "credits", "join?code=NONE"];
const GAME_PAGES = [
  ..."play play play?mode=remix play?mode=remix&seats=person,ace play?daily=today".split(" "),
  ..."modes saves scores replays levels help controls options online room room?quick".split(" "),
  ..."play?run=none play?seed=-1 play?code=none watch?file=9&t=x race?entry=none nowhere".split(" "),
  "",
];
const EDITOR_PAGES = ["", "/new", "/open?code=none"];

/** Runs in the page. Scrolls to one of the controls that stay on this site, and gives its middle. */
function aim([selector, share]) {
  const controls = [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility() && (!each.href || each.origin === location.origin),
  );
  const control = controls[Math.floor(share * controls.length)];
  if (!control) return null;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { at: [x + width / 2, y + height / 2], name: control.ariaLabel ?? control.textContent };
}

/** Gives a function that does one more thing, and says what that was. The page needs `controlFrames`. */
export function monkey(page, seed) {
  const random = seeded(seed);
  const anywhere = () => {
    const { width, height } = page.viewportSize();
    return [between(random, 0, width), between(random, 0, height)];
  };
  const address = () => {
    const game = pick(random, Object.keys(catalog));
    if (chance(random, 0.25)) return `/editor.html#/${game}${pick(random, EDITOR_PAGES)}`;
    return `/#/${chance(random, 0.3) ? pick(random, SHARED_PAGES) : `${game}/${pick(random, GAME_PAGES)}`}`;
  };
  const doing = async (what, act) => (await act(what), what);
  const useControl = async (clickCount) => {
    const control = await page.evaluate(aim, [CONTROLS, between(random, 0, 1)]);
    if (control) await page.mouse.click(...control.at, { clickCount });
    return control?.name;
  };
  const drag = async () => {
    await page.mouse.move(...anywhere());
    await page.mouse.down();
    await page.mouse.move(...anywhere(), { steps: 3 });
    await page.mouse.up();
  };
  const holdKey = async (key) => {
    await page.keyboard.down(key);
    await page.evaluate(
      (frames) => {
        for (let frame = 0; frame < frames; frame++) frames_.pass(1000 / 15);
      },
      whole(random, 1, 30),
    );
    await page.keyboard.up(key);
  };

  /** Each with how often it is done. */
  const moves = {
    key: [30, () => doing(pick(random, KEYS), (key) => page.keyboard.press(key))],
    hold: [5, () => doing(pick(random, HELD_KEYS), holdKey)],
    type: [1, () => page.keyboard.insertText("<b>É 🕹️ שלום")],
    control: [30, () => useControl(1)],
    "double click": [4, () => useControl(2)],
    click: [5, () => doing(anywhere(), (at) => page.mouse.click(...at))],
    "right click": [3, () => doing(anywhere(), (at) => page.mouse.click(...at, { button: "right" }))],
    drag: [4, drag],
    wheel: [1, () => page.mouse.wheel(0, between(random, -600, 600))],
    resize: [
      2,
      () => doing(pick(random, SIZES), ([width, height]) => page.setViewportSize({ width, height })),
    ],
    blur: [1, () => page.evaluate(() => dispatchEvent(new Event("blur")))],
    reload: [2, () => page.reload().then(() => {})],
    back: [4, () => page.goBack().then(() => {})],
    forward: [3, () => page.goForward().then(() => {})],
    visit: [4, () => doing(address(), (to) => page.goto(to))],
  };
  const bag = Object.keys(moves).flatMap((name) => Array(moves[name][0]).fill(name));
  return async () => {
    const name = pick(random, bag);
    const detail = await moves[name][1]().catch((error) => {
      // An earlier click may still be taking the browser to another page.
      if (!/navigat|ERR_ABORTED|Not attached to an active page/i.test(error.message)) throw error;
    });
    return `${name} ${detail ?? ""}`;
  };
}
