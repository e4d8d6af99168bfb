// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { renderHook, waitFor } from "@testing-library/react";
import { expect, it } from "vitest";
import { transact } from "@/lib/storage/database";
import { openNextTier } from "@/lib/storage/runs";
import { useOpenTier } from "@/lib/stores/runs";

it("is null until the save has been read, and then follows it", async () => {
  const { result } = renderHook(() => useOpenTier("ascent"));
  expect(result.current).toBeNull();
  await waitFor(() => expect(result.current).toBe(0));
  await transact((tx) => openNextTier(tx, "ascent", { tier: 0, won: true, cleared: 16, length: 16 }));
  await waitFor(() => expect(result.current).toBe(1));
});
