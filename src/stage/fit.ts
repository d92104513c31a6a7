/**
 * Reports the canvas's size in device pixels, now and whenever layout, zoom or a move to another
 * display changes it. Returns a function that stops.
 */
export function fitCanvas(
  canvas: HTMLCanvasElement,
  resize: (width: number, height: number) => void,
): () => void {
  const stop = new AbortController();
  let last = "";
  const measure = (): void => {
    const box = canvas.getBoundingClientRect();
    const pixels = (from: number, to: number): number =>
      Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio);
    const [width, height] = [pixels(box.left, box.right), pixels(box.top, box.bottom)];
    if (width > 0 && height > 0 && last !== `${width} ${height}`) resize(width, height);
    last = `${width} ${height}`;
  };
  const watchRatio = (): void => {
    const changed = (): void => {
      measure();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
      signal: stop.signal,
    });
  };
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  watchRatio();
  return () => {
    observer.disconnect();
    stop.abort();
  };
}
