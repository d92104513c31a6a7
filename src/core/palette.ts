/** Colours are always `#rrggbb`. */
export const COLOUR = {
  ink: "#070814",
  panel: "#10132a",
  line: "#262b52",
  text: "#eef1ff",
  dim: "#9aa3cf",
  white: "#ffffff",
  green: "#3ef0a0",
  blue: "#4aa8ff",
  gold: "#ffd23e",
  violet: "#b583ff",
  cyan: "#4df3ff",
  red: "#ff4d6d",
  orange: "#ff9a3e",
} as const;
