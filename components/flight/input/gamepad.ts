import type { Voyage } from "@/lib/stores/flight/voyage";
import { type Command, COMMANDS } from "./commands";
import { PAD } from "./helm";

const CONTROLS = "button:enabled, a[href], input[type=radio]";

/** Moves the focus through the controls of the topmost dialog, or else of the page. */
function moveFocus(by: 1 | -1): void {
  const scope = [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    ({ offsetWidth }) => offsetWidth > 0,
  );
  const place = controls.findIndex((control) => control === document.activeElement);
  controls.at(place < 0 ? Math.min(0, by) : (place + by) % controls.length)?.focus({ focusVisible: true });
}

function pressFocused(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.click();
}

const IN_FLIGHT = new Map<number, Command>([
  [PAD.a, COMMANDS.act],
  [PAD.b, COMMANDS.breakOff],
  [PAD.y, COMMANDS.goToObjective],
  [PAD.start, COMMANDS.menu],
]);

/** Stations, the pause menu and duels. */
const IN_MENUS = new Map<number, Command>([
  [PAD.a, pressFocused],
  [PAD.b, COMMANDS.menu],
  [PAD.start, COMMANDS.menu],
  [PAD.up, () => moveFocus(-1)],
  [PAD.left, () => moveFocus(-1)],
  [PAD.down, () => moveFocus(1)],
  [PAD.right, () => moveFocus(1)],
]);

/** Makes a function to call every frame. It acts on each new press, and gives the pad for its sticks to be read. */
export function createGamepadPoll(): (voyage: Voyage) => Gamepad | null {
  let wasDown: boolean[] = [];
  return (voyage) => {
    // Some browsers have no gamepad API over plain http.
    const devices = navigator.getGamepads?.() ?? [];
    // Pedals, wheels and some mice are listed too, with axes that rest anywhere.
    const pad = devices.find((each) => each?.connected && each.mapping === "standard") ?? null;
    const isDown = pad?.buttons.map(({ pressed }) => pressed) ?? [];
    for (const [button, command] of voyage.moving ? IN_FLIGHT : IN_MENUS) {
      if (isDown[button] && !wasDown[button]) command(voyage);
    }
    wasDown = isDown;
    return pad;
  };
}
