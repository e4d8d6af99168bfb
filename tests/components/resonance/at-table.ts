import { act, cleanup, fireEvent } from "@testing-library/react";
import { afterEach, beforeAll, expect, vi } from "vitest";
import { changeSettings } from "@/lib/stores/settings";

/** Gives a file's tests what the table needs of a browser, at instant speed. */
export function prepareTable(): void {
  beforeAll(() => {
    changeSettings({ speed: "instant" });
    vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: false }));
    vi.stubGlobal(
      "ResizeObserver",
      class {
        constructor(public observe: () => void) {}
        disconnect() {}
      },
    );
  });
  afterEach(() => {
    cleanup();
    localStorage.clear();
  });
}

export const find = (selector: string) => document.querySelector<HTMLElement>(selector)!;

export const instruction = () => find("[data-remark]").textContent;

export async function confirm(label: string): Promise<void> {
  expect(find("[data-confirm]").textContent).toBe(label);
  await act(async () => fireEvent.click(find("[data-confirm]")));
}
