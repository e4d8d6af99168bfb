import type { Page } from "@playwright/test";

export interface GraphicsCounts {
  /** WebGL objects made and not yet deleted. A geometry is several buffers. */
  buffers: number;
  textures: number;
  programs: number;
  /** Running totals. */
  texturesMade: number;
  draws: number;
  /** Commits by any React renderer, the canvas's included. */
  commits: number;
}

type Watched = typeof window & { graphicsCounts: GraphicsCounts };

/** Counts from outside the app, at the browser's own interfaces. Call it before the page loads. */
export async function watchGraphics(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const counts = { buffers: 0, textures: 0, programs: 0, texturesMade: 0, draws: 0, commits: 0 };
    const tallies = [
      ["createBuffer", "buffers", 1],
      ["deleteBuffer", "buffers", -1],
      ["createTexture", "textures", 1],
      ["createTexture", "texturesMade", 1],
      ["deleteTexture", "textures", -1],
      ["createProgram", "programs", 1],
      ["deleteProgram", "programs", -1],
      ["drawElements", "draws", 1],
    ] as const;
    const gl = WebGL2RenderingContext.prototype;
    for (const [method, count, step] of tallies) {
      const apply = (call: () => unknown, context: unknown, args: unknown[]): unknown => {
        counts[count] += step;
        return Reflect.apply(call, context, args);
      };
      Object.assign(gl, { [method]: new Proxy(gl[method], { apply }) });
    }
    Object.assign(window, {
      graphicsCounts: counts,
      __REACT_DEVTOOLS_GLOBAL_HOOK__: {
        supportsFiber: true,
        renderers: new Map(),
        inject: () => 1,
        onCommitFiberRoot: () => counts.commits++,
      },
    });
  });
}

export function graphicsCounts(page: Page): Promise<GraphicsCounts> {
  return page.evaluate(() => (window as Watched).graphicsCounts);
}

/** Resolves once the canvas has made this many more draw calls. */
export async function awaitDraws(page: Page, more: number): Promise<void> {
  const { draws } = await graphicsCounts(page);
  await page.waitForFunction((goal) => (window as Watched).graphicsCounts.draws >= goal, draws + more);
}

/** Bytes of JavaScript heap in use after a full collection. */
export async function heapBytes(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return usedSize;
}

/**
 * Headless Chromium shows every tab, so this does what hiding one does: it says so, and holds back animation
 * frames. Resolves to a function that shows the tab again.
 */
export async function hideTab(page: Page): Promise<() => Promise<void>> {
  const show = await page.evaluateHandle(() => {
    const request = window.requestAnimationFrame;
    const held: FrameRequestCallback[] = [];
    const setHidden = (hidden: boolean): void => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    window.requestAnimationFrame = (callback) => -held.push(callback);
    setHidden(true);
    return () => {
      window.requestAnimationFrame = request;
      setHidden(false);
      for (const callback of held) requestAnimationFrame(callback);
    };
  });
  return () => show.evaluate((reveal) => reveal());
}
