// @vitest-environment jsdom
import { act, cleanup, render, screen } from "@testing-library/react";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { onDemand } from "@/components/ui/on-demand";
import { useNotices } from "@/lib/stores/notices";

const notices = () => useNotices.getState().notices.map(({ text }) => text);
const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

// The App Router's own, which the build puts in its place.
vi.mock("next/dynamic", async () => ({
  default: (await import("next/dist/shared/lib/app-dynamic")).default,
}));

function overNetwork() {
  const network = { up: false };
  const Part = onDemand(async () => {
    if (!network.up) throw Object.assign(new Error("Failed to load chunk"), { name: "ChunkLoadError" });
    return function Loaded() {
      return <p>Here</p>;
    };
  });
  return { network, Part };
}

beforeEach(() => {
  vi.useFakeTimers();
  useNotices.setState({ notices: [] });
});
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

it("retries a part until it arrives, with a notice meanwhile", async () => {
  const { network, Part } = overNetwork();
  render(<Part />);
  await wait(20_000);
  expect(notices()).toEqual([expect.stringContaining("being tried again")]);
  network.up = true;
  await wait(5000);
  expect(screen.queryByText("Here")).not.toBeNull();
  expect(notices()).toEqual([]);
});
