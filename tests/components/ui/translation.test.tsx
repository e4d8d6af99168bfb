// @vitest-environment jsdom
import { cleanup, render } from "@testing-library/react";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { surviveTranslation } from "@/components/ui/survive-translation";

let stop: () => void;
beforeEach(() => void (stop = surviveTranslation(document.body)));
afterEach(() => {
  cleanup();
  stop();
});

const SWAPS = {
  "replaces text": (text: Text, font: Element) => text.replaceWith(font),
  "inserts before text and removes it": (text: Text, font: Element) => {
    text.before(font);
    text.remove();
  },
};

function Hull({ hull, low = false }: { hull: number; low?: boolean }) {
  return (
    <p>
      {low && <b>! </b>}
      hull {hull}
      {!low && " is fine"}
    </p>
  );
}

describe.each(Object.entries(SWAPS))("under a translator that %s", (_name, swap) => {
  async function translate(): Promise<void> {
    for (const text of [...document.querySelector("p")!.childNodes].filter((node) => node instanceof Text)) {
      swap(text, Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
    }
    await Promise.resolve();
  }

  it("numbers go on changing, and the other words stay translated", async () => {
    const { rerender, container } = render(<Hull hull={76} />);
    for (const hull of [46, 12]) {
      await translate();
      rerender(<Hull hull={hull} />);
      await Promise.resolve();
      expect(container.textContent).toBe(`HULL ${hull} IS FINE`);
    }
  });

  it("text can be removed, and inserted before", async () => {
    const { rerender, container } = render(<Hull hull={9} />);
    await translate();
    rerender(<Hull hull={9} low />);
    await translate();
    expect(container.textContent).toBe("! HULL 9");
  });
});
