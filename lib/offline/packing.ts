import type { SerwistPlugin } from "serwist";

const PACKED = "X-Packed";
const TEXT = /^text\/|javascript|svg/;
/** Scripts this large are React and three.js. They stay as they are, so that the browser keeps them compiled. */
const LARGE_SCRIPT_BYTES = 150_000;

export function unpacked(kept: Response): Response {
  return kept.headers.has(PACKED)
    ? new Response(kept.body?.pipeThrough(new DecompressionStream("gzip")), kept)
    : kept;
}

/** Keeps pages and scripts gzipped. A browser's cache would hold them at four times the size. */
export const packing: SerwistPlugin = {
  async cacheWillUpdate({ response }) {
    if (!response.ok) return null;
    const file = await response.blob();
    const isLargeScript = file.type.includes("javascript") && file.size > LARGE_SCRIPT_BYTES;
    if (!TEXT.test(file.type) || isLargeScript) return new Response(file, response);
    const packed = new Response(file.stream().pipeThrough(new CompressionStream("gzip")), response);
    packed.headers.set(PACKED, "gzip");
    return packed;
  },
  cachedResponseWillBeUsed: ({ cachedResponse }) => cachedResponse && unpacked(cachedResponse),
};
