import orbitron from "@fontsource/orbitron/files/orbitron-latin-600-normal.woff2?inline";

/** Wait for this before drawing: text that is painted into a backdrop is not painted again. */
export async function loadFont(): Promise<void> {
  document.fonts.add(await new FontFace("Orbitron", `url(${orbitron})`, { weight: "400 900" }).load());
}
