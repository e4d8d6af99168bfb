// For the benches' browser pages.

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Calls `draw` on every animation frame until `work` is done. */
export async function frameRate(draw: () => void, work: Promise<void>): Promise<number> {
  const start = performance.now();
  let frames = 0;
  let request = requestAnimationFrame(function onFrame() {
    draw();
    frames++;
    request = requestAnimationFrame(onFrame);
  });
  await work;
  cancelAnimationFrame(request);
  return (frames * 1000) / (performance.now() - start);
}
