import { afterEach, expect, it, vi } from "vitest";
import { packing, unpacked } from "@/lib/offline/packing";
import { watchClaims } from "@/lib/offline/right-of-way";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const keep = async (body: string, type: string, status = 200) =>
  packing.cacheWillUpdate!({
    response: new Response(body, { status, headers: { "Content-Type": type } }),
  } as never);

it.each([
  ["text/html; charset=utf-8", 20_000, true],
  ["application/javascript", 2000, true],
  ["application/javascript", 20_000, false],
  ["image/webp", 2000, false],
])("keeps %s of %i lines whole; packed: %s", async (type, lines, isPacked) => {
  const body = "a line é\n".repeat(lines);
  const kept = (await keep(body, type))!;
  expect((await kept.clone().blob()).size < body.length / 10).toBe(isPacked);
  const served = unpacked(kept);
  expect(served.headers.get("Content-Type")).toBe(type);
  expect(await served.text()).toBe(body);
});

it("keeps no error page in a file's place", async () => {
  expect(await keep("Bad gateway", "text/html", 502)).toBeNull();
});

it("fetches nothing while a tab goes on claiming the network", async () => {
  vi.useFakeTimers();
  const channel = { onmessage: () => {} };
  vi.stubGlobal("BroadcastChannel", function () {
    return channel;
  });
  const untilFree = watchClaims();
  await untilFree();

  const fetchOne = vi.fn();
  channel.onmessage();
  void untilFree().then(fetchOne);
  await vi.advanceTimersByTimeAsync(1000);
  channel.onmessage();
  await vi.advanceTimersByTimeAsync(1000);
  expect(fetchOne).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(500);
  expect(fetchOne).toHaveBeenCalled();
});
