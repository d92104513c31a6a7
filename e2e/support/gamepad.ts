/** Browsers cannot be given a real pad, so the page's `getGamepads` is replaced. Call before `open`. */
export async function fakeGamepads(page) {
  await page.addInitScript(() => {
    const pads = (window.pads = []);
    window.rumbles = [];
    navigator.getGamepads = () => {
      for (const pad of pads) if (pad) pad.polls++;
      return pads;
    };
  });

  /** Waits until the page has seen the change. */
  const change = (index, kind, which, value) =>
    page.evaluate(
      async ([index, kind, which, value]) => {
        const pad = pads[index];
        pad[kind][which] = value;
        for (const seen = pad.polls; pad.polls === seen;)
          await new Promise((resolve) => setTimeout(resolve, 5));
      },
      [index, kind, which, value],
    );

  return async function plugIn(index = 0, { mapping = "standard", axes = [0, 0, 0, 0] } = {}) {
    await page.evaluate(
      ([index, mapping, axes]) => {
        const buttons = Array.from({ length: 20 }, () => ({ pressed: false }));
        const vibrationActuator = { playEffect: async () => rumbles.push(index) };
        pads[index] = { index, mapping, axes, buttons, vibrationActuator, polls: 0 };
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pads[index] }));
      },
      [index, mapping, axes],
    );
    const hold = (name, pressed = true) => change(index, "buttons", BUTTONS[name] ?? name, { pressed });
    return {
      hold,
      tilt: (axis, value) => change(index, "axes", axis, value),
      /** Down for one poll, so that a slow machine does not make it repeat. */
      press: (name) =>
        page.evaluate(
          async ([index, button]) => {
            for (const pressed of [true, false]) {
              const pad = pads[index];
              pad.buttons[button] = { pressed };
              for (const seen = pad.polls; pad.polls === seen;)
                await new Promise((resolve) => setTimeout(resolve, 2));
            }
          },
          [index, BUTTONS[name] ?? name],
        ),
      unplug: () =>
        page.evaluate((index) => {
          const gamepad = pads[index];
          pads[index] = null;
          dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
        }, index),
    };
  };
}

const BUTTONS = { a: 0, b: 1, lb: 4, start: 9, up: 12, down: 13, left: 14, right: 15 };
