// @vitest-environment jsdom
import { afterEach, beforeEach, expect, it } from "vitest";
import { guardPresses } from "@/components/ui/press-guard";

let pressed: string[];
let stop: () => void;

beforeEach(() => {
  document.body.innerHTML =
    "<button id=a></button><button id=b></button><button id=once data-once></button><p id=sky></p>";
  pressed = [];
  for (const button of document.querySelectorAll("button")) button.onclick = () => pressed.push(button.id);
  stop = guardPresses();
});
afterEach(() => stop());

interface Press {
  /** What the pointer went down on, if not what it comes up on. */
  from?: string;
  /** What is under the pointer as it comes up, if the browser has moved the click. */
  over?: string;
  time?: number;
  x?: number;
  /** Set for a mouse. */
  clicks?: number;
}

function press(id: string, { from = id, over = id, time = 0, x = 0, clicks }: Press = {}): void {
  const send = (target: string, event: Event) =>
    document
      .getElementById(target)!
      .dispatchEvent(Object.defineProperty(event, "timeStamp", { value: time }));
  const init = { bubbles: true, cancelable: true, clientX: x };
  document.elementFromPoint = () => document.getElementById(over);
  send(from, new PointerEvent("pointerdown", { ...init, pointerType: clicks ? "mouse" : "touch" }));
  send(id, new MouseEvent("click", { ...init, detail: clicks ?? 1 }));
}

it("drops a tap on a button that appeared under the finger, but not one that the browser moved there", () => {
  press("a", { from: "sky" });
  press("b", { from: "sky", over: "sky", time: 1000 });
  expect(pressed).toEqual(["b"]);
});

it("drops the rest of a double or triple click that lands on another button", () => {
  press("a", { clicks: 1 });
  press("b", { clicks: 2 });
  press("b", { clicks: 3 });
  press("b", { clicks: 1 });
  expect(pressed).toEqual(["a", "b"]);
});

it("repeats a button on a double click, unless it is marked to act once", () => {
  for (const id of ["a", "once"]) for (const clicks of [1, 2]) press(id, { clicks });
  expect(pressed).toEqual(["a", "a", "once"]);
});

it("tells a double tap from a slow tap and from a quick one on a neighbour", () => {
  press("a");
  press("b", { time: 200, x: 5 });
  press("b", { time: 900, x: 5 });
  press("a", { time: 1000, x: 40 });
  expect(pressed).toEqual(["a", "b", "a"]);
});

it("stops a held Enter from pressing again", () => {
  const hold = (repeat: boolean) =>
    document
      .getElementById("a")!
      .dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", repeat, bubbles: true, cancelable: true }));
  expect([hold(false), hold(true)]).toEqual([true, false]);
});
