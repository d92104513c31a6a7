import type { JSX } from "preact";

const ICONS = {
  paint: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  erase: "M9 20l-6-6L14 4l7 7-9 9zM8 10l7 7M12 20h9",
  line: "M5 19L19 5",
  rectangle: "M4 6h16v12H4z",
  oval: "M3 12a9 7 0 1 0 18 0 9 7 0 1 0-18 0",
  fill: "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 16q3 5 0 5t0-5",
  select: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M12 4h0M12 20h0M4 12h0M20 12h0",
  pick: "M4 20l1-4 9-9M17 10l-9 9-4 1M12 5l7 7M15 7l2-3a2 2 0 0 1 3 3l-3 2",
  off: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M7 17L17 7",
  mirror: "M12 3v18M8 8v8l-5-4zM16 8v8l5-4z",
  flip: "M3 12h18M8 8h8l-4-5zM8 16h8l-4 5z",
  four: "M12 3v18M3 12h18M8 8V4L4 8zM16 8V4l4 4zM8 16v4l-4-4zM16 16v4l4-4z",
  cut: "M7 3l8 13M17 3L9 16M4 18a2.5 2.5 0 1 0 0-.1M15 18a2.5 2.5 0 1 0 0-.1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  paste: "M8 5H5v16h14V5h-3M9 3h6v4H9z",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  menu: "M4 6h16M4 12h16M4 18h16",
  play: "M8 5v14l11-7z",
} as const;

export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
