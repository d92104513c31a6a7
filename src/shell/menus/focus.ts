// Moving the focus by direction, for arrow keys and gamepads alike.

export type Direction = "left" | "right" | "up" | "down";

/** Being off to one side counts this much more than being far ahead. */
const SIDEWAYS_COST = 3;
const SCROLL_STEP = 120;

function reachable(): HTMLElement[] {
  const all = document.querySelectorAll<HTMLElement>(
    "button:enabled, a[href], input:enabled, textarea, summary",
  );
  return [...all].filter(
    (each) =>
      each.tabIndex >= 0 && !each.closest("[inert]") && each.checkVisibility({ visibilityProperty: true }),
  );
}

export function focused(): HTMLElement | undefined {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement !== document.body ? activeElement : undefined;
}

/** Focuses the screen's main control, or else its first. In a picker, that is the one that is picked. */
export function focusMain(): HTMLElement | undefined {
  const all = reachable();
  const main =
    all.find((each) => "main" in each.dataset) ??
    all.find((each) => !each.closest("header, [aria-pressed=false]")) ??
    all[0];
  main?.focus({ preventScroll: true });
  return main;
}

/** How far `to` is from `from` that way, or Infinity if it does not lie that way. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const across = direction === "left" || direction === "right";
  const ahead = {
    left: from.left - to.right,
    right: to.left - from.right,
    up: from.top - to.bottom,
    down: to.top - from.bottom,
  }[direction];
  const [low, high] = across ? (["top", "bottom"] as const) : (["left", "right"] as const);
  const aside = Math.max(0, to[low] - from[high], from[low] - to[high]);
  // Up and down go row by row, so that no row of a form can be passed over.
  const cost = across
    ? ahead + SIDEWAYS_COST * aside + (aside > 0 ? 1000 : 0)
    : SIDEWAYS_COST * ahead + aside / 8;
  return ahead < -2 ? Infinity : cost + Math.abs(to[low] - from[low]) / 100;
}

function slide(slider: HTMLInputElement, direction: Direction): void {
  slider.stepUp((direction === "left" ? -1 : 1) * Number(slider.dataset.stride ?? 1));
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Moves the focus, or the slider that has it, or else scrolls. */
export function moveFocus(direction: Direction): void {
  const current = focused();
  if (!current) return void focusMain();
  const across = direction === "left" || direction === "right";
  if (across && current instanceof HTMLInputElement && current.type === "range")
    return slide(current, direction);

  const from = current.getBoundingClientRect();
  const scored = reachable().map((each) => ({
    each,
    far: each === current ? Infinity : distance(from, each.getBoundingClientRect(), direction),
  }));
  const [next] = scored.filter(({ far }) => far < Infinity).sort((a, b) => a.far - b.far);
  if (next) next.each.focus();
  else if (!across) current.closest(".screen")?.scrollBy(0, direction === "up" ? -SCROLL_STEP : SCROLL_STEP);
}
