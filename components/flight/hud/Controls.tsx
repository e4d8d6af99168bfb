import type { ReactElement } from "react";

const BASICS = [
  { keys: ["W", "S"], does: "Thrust, brake" },
  { keys: ["A", "D"], does: "Turn" },
  { keys: ["R", "F"], does: "Climb, dive" },
  { keys: ["Shift"], does: "Boost" },
];

/** A line of help, for a pilot who has not flown yet. */
export function FirstFlightHelp(): ReactElement {
  return (
    <p className="panel flex max-w-lg animate-rise flex-wrap items-center justify-center gap-x-4 gap-y-1 px-3 py-2 text-center text-sm">
      {BASICS.map(({ keys, does }) => (
        <span key={does} aria-hidden className="flex items-center gap-1 pointer-coarse:hidden">
          {keys.map((key) => (
            <Key key={key}>{key}</Key>
          ))}
          {does}
        </span>
      ))}
      <span className="w-full text-muted">
        Press and drag anywhere to fly, or pick a target for the autopilot.
      </span>
    </p>
  );
}

const ALL: [action: string, keyboard: string, pointer: string, gamepad: string][] = [
  ["Thrust", "W or ↑", "Press and hold", "Right trigger"],
  ["Brake", "S or ↓", "Let go to coast", "Left trigger"],
  ["Turn", "A, D or ←, →", "Drag sideways", "Left stick"],
  ["Climb, dive", "R, F", "Drag up, down", "Left stick"],
  ["Boost", "Shift", "Boost, or right button", "Right bumper"],
  ["Dock, fight", "E", "On-screen button", "A"],
  ["Flee, stop", "Q", "On-screen button", "B"],
  ["Go to objective", "G", "Go", "Y"],
  ["Work a menu", "Tab, Enter", "Click, tap", "D-pad, A"],
  ["Pause", "Esc", "Menu button", "Start"],
];

export function ControlsTable(): ReactElement {
  return (
    <table className="w-full text-left text-sm [&_td]:py-1 [&_td]:pr-2 [&_td]:text-muted">
      <thead>
        <tr className="eyebrow">
          {["Action", "Keys", "Mouse, touch", "Gamepad"].map((heading) => (
            <th key={heading} scope="col" className="pr-2 pb-1">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ALL.map(([action, ...ways]) => (
          <tr key={action} className="border-t border-line">
            <th scope="row" className="pr-2 font-semibold">
              {action}
            </th>
            {ways.map((way, device) => (
              <td key={device}>{way}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A key's cap. It is left out where there is unlikely to be a keyboard. */
export function Key({ children }: { children: string }): ReactElement {
  return (
    <kbd
      aria-hidden
      className="inline-grid h-5 min-w-5 place-items-center rounded border border-current/40 px-1 font-display text-xs leading-none pointer-coarse:hidden"
    >
      {children}
    </kbd>
  );
}
