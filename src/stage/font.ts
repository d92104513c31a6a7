import "./font.css";

/** Wait for this before drawing: text that is painted into a backdrop is not painted again. */
export const loadFont = (): Promise<unknown> => document.fonts.load("1em Orbitron");
