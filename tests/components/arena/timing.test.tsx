// @vitest-environment jsdom
import { cleanup, render } from "@testing-library/react";
import { afterEach, describe, expect, it } from "vitest";
import { Arena2d } from "@/components/combat/arena/Arena2d";
import { Timeline } from "@/components/combat/arena/draw-plan";
import { figuresOf, FloatingNumbers } from "@/components/combat/arena/FloatingNumbers";
import { SourceTag } from "@/components/combat/arena/SourceTag";
import { effectPicture, shipPicture } from "@/components/space/pictures";
import { cardOf } from "@/lib/engine/combat/cards";
import type { ShipState } from "@/lib/engine/combat/types";
import { at } from "@/lib/engine/core/list";
import { combatPace } from "@/lib/stores/combat/pace";
import { planOf } from "@/lib/visuals/plan";
import { type Beat, stagedTurn, WIDE_LAYOUT } from "@/scripts/lib/staged-turn";
import { beatsOf } from "./card-beats";

afterEach(cleanup);

function missileAt(foe: Partial<ShipState>): Beat {
  const turn = stagedTurn({ cards: ["guided-missile"], ships: [{}, foe] });
  return at(
    turn.filter(({ event }) => event.type === "attack"),
    0,
  );
}

describe("the timeline", () => {
  const { event } = missileAt({});
  const { leadMs } = combatPace(event);
  const started = (timeScale: number): Timeline => {
    const timeline = new Timeline();
    timeline.start(planOf(event)!, leadMs * timeScale, 0);
    return timeline;
  };

  it.each([1, 0.5])("brings a shot to its impact when the playback does, at time scale %d", (timeScale) => {
    expect(started(timeScale).at(leadMs * timeScale)).toMatchObject([{ ms: leadMs }]);
  });

  it("jumps a shot to its impact if the bars move early, and never rewinds one", () => {
    const timeline = started(1);
    timeline.land(10);
    expect(timeline.at(10)).toMatchObject([{ ms: leadMs }]);
    timeline.land(110);
    expect(timeline.at(110)).toMatchObject([{ ms: leadMs + 100 }]);
  });

  it("has nothing left to catch up on after a long time without frames", () => {
    const timeline = started(1);
    expect(timeline.at(60_000)).toEqual([]);
    expect(timeline.busy).toBe(false);
  });
});

describe("floating numbers", () => {
  it.each<[Partial<ShipState>, string[]]>([
    [{ shield: 20 }, ["−16 Shield"]],
    [{ shield: 0 }, ["−16 Hull"]],
    [{ shield: 4, barrier: 3, armour: 2 }, ["−7 Hull", "−4 Shield", "5 Blocked"]],
  ])("say where 16 damage went on a ship with %j", (foe, figures) => {
    expect(figuresOf(missileAt(foe).event).map(({ amount, label }) => `${amount} ${label}`)).toEqual(figures);
  });

  it.each([
    ["ramming-speed", "recoil", "Recoil"],
    ["shatter-pulse", "spend", "Barrier"],
  ] as const)("say what %s costs its own ship", (card, type, label) => {
    const { event } = beatsOf(card).find((beat) => beat.event.type === type)!;
    expect(figuresOf(event)).toMatchObject([{ amount: expect.stringMatching(/^−\d+$/) as string, label }]);
  });

  it("appear at the impact, and not while the shot flies", () => {
    const { event, before, after } = missileAt({ shield: 0 });
    const cue = { key: 1, event, ...combatPace(event) };
    const stage = {
      layout: WIDE_LAYOUT,
      nearSeat: 0,
      zone: "haven",
      zoomed: false,
      reducedMotion: false,
    } as const;
    const { container, rerender } = render(<FloatingNumbers {...stage} view={before} cue={null} />);
    rerender(<FloatingNumbers {...stage} view={before} cue={cue} />);
    expect(container.textContent).toBe("");
    rerender(<FloatingNumbers {...stage} view={after} cue={cue} />);
    expect(container.textContent).toBe("−16 Hull");
  });
});

describe.each([false, true])("the 2D arena, with reduced motion %s", (reducedMotion) => {
  function shown({ event, before }: Beat): HTMLElement {
    const cue = { key: 1, event, ...combatPace(event) };
    const stage = { layout: WIDE_LAYOUT, nearSeat: 0, zone: "haven", zoomed: false } as const;
    const props = { ...stage, reducedMotion, view: before, cue };
    return render(
      <>
        <Arena2d {...props} />
        <SourceTag {...props} />
      </>,
    ).container;
  }
  const picturesIn = (stage: HTMLElement) =>
    [...stage.querySelectorAll("img")].map((image) => image.getAttribute("src"));

  it.each([
    ["arc-coil", "coil"],
    ["siege-mortar", "mortar-rear"],
  ] as const)("shows %s, its shot and its name as it fires", (card, model) => {
    const stage = shown(beatsOf(card).find(({ event }) => event.type === "attack")!);
    expect(picturesIn(stage)).toEqual(
      expect.arrayContaining([shipPicture(model), effectPicture(card, "weapon")]),
    );
    expect(stage.textContent).toBe(cardOf(card).name);
  });
});
