import clsx from "clsx";
import { MoveRight, Rotate3d } from "lucide-react";
import type { CSSProperties, ReactElement } from "react";
import { useShortcuts } from "@/components/ui/keys";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { Tip } from "@/components/ui/Tip";
import { at } from "@/lib/engine/core/list";
import { refuse } from "@/lib/engine/core/result";
import { figure, listed, signed } from "@/lib/engine/core/words";
import { cardOf, CENTER_VALUE } from "@/lib/engine/resonance/cards";
import type { RotationOption } from "@/lib/engine/resonance/trial/outlook";
import { rotationsLeft, whyNoRotation } from "@/lib/engine/resonance/trial/rotation";
import type { Plane } from "@/lib/engine/resonance/trial/types";
import { toggleTurning } from "@/lib/stores/resonance/draft";
import { bestAsHeld, landingIn, landingsOf } from "@/lib/stores/resonance/landings";
import { CardFace, cardName } from "../../CardFace";
import { PhaseMark } from "../../PhaseMark";
import abilityStyles from "../../table/controls/abilities.module.css";
import { Figure } from "../../table/show/Figure";
import styles from "./turn.module.css";
import { TurnPicture } from "./TurnPicture";
import { useTrial } from "./use-trial";

const RULE = `Each suit is an axis. A card lands on any other, at its own value or at ${2 * CENTER_VALUE} less it: 3♥ can become 3♠ or J♠. A ${CENTER_VALUE} is at the origin, and stays.`;
const PREVIEW_MS = 900;

/** Begins a quarter turn, or puts it down. */
export function QuarterTurnButton(): ReactElement {
  const { view, prompt, draft, change, attempt, skip } = useTrial();
  const left = rotationsLeft(view.trial);
  const refusal = whyNoRotation(view.trial);
  const usable = prompt?.kind === "main" && !refusal;
  const press = (): void => {
    if (usable) change(toggleTurning({ view, prompt, draft }));
    else if (!prompt) skip();
    else attempt(refuse("no-rotation", refusal?.message ?? prompt.text));
  };
  useShortcuts((key) => (key === "t" || (key === "escape" && draft.plane)) && press());

  const text =
    "Move cards of your hand to another suit, until the trial ends. One in each turn, which it does not end.";
  return (
    <Tip content={draft.plane ? "Press it again to keep your cards as they are." : text}>
      <button
        type="button"
        aria-label={`Quarter turn, ${left} left`}
        aria-keyshortcuts="T"
        aria-pressed={draft.plane !== undefined}
        aria-disabled={!usable}
        className={clsx("panel", abilityStyles.ability, styles.button)}
        data-once
        onClick={press}
      >
        <span className={abilityStyles.icon}>
          <Rotate3d aria-hidden />
        </span>
        <span className={abilityStyles.name}>Quarter turn</span>
        <span className={abilityStyles.price}>
          {left === 0 ? "None left" : refusal ? `${left} for later` : `${left} left`}
        </span>
        <span className={abilityStyles.text}>Once a turn, move cards of your hand to another suit.</span>
      </button>
    </Tip>
  );
}

/** Takes the middle of the table while a quarter turn is chosen: its path, and every place that it could land. */
export function Landings({ plane }: { plane: Plane }): ReactElement {
  const { view, draft, change } = useTrial();
  const { cards } = draft;
  const now = bestAsHeld(view).total;
  const chosen = landingIn(view, cards, plane);
  const landings = landingsOf(view, cards).toSorted((first, second) => rankOf(first) - rankOf(second));
  return (
    <section aria-label="Quarter turn" className={clsx("panel", styles.landings)}>
      <div className={styles.sketch}>
        <TurnPicture
          key={`${cards.join()}${plane.from}${plane.to}`}
          {...{ cards, plane }}
          durationMs={PREVIEW_MS}
        />
      </div>
      <p className={styles.caption}>
        Best now <b>{figure(now)}</b>
        {chosen && ", and after:"}
      </p>
      {chosen ? (
        <div role="group" aria-label="Landing places" data-count={landings.length} className={styles.places}>
          {landings.map((landing) => (
            <Landing
              key={landing.plane.from + landing.plane.to}
              {...{ landing, now }}
              chosen={landing === chosen}
              onChoose={() => change({ ...draft, plane: landing.plane })}
            />
          ))}
        </div>
      ) : (
        <p className={styles.rule}>{RULE}</p>
      )}
    </section>
  );
}

/** The two ways onto one axis lie side by side. */
function rankOf({ landed }: RotationOption): number {
  return cardOf(at(landed, 0)).index;
}

interface LandingProps {
  landing: RotationOption;
  /** The best score without a turn. */
  now: number;
  chosen: boolean;
  onChoose: () => void;
}

function Landing({ landing: { landed, best }, now, chosen, onChoose }: LandingProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={`${listed(landed.map(cardName))}, best score ${figure(best.total)}`}
      aria-pressed={chosen}
      data-gain={Math.sign(best.total - now)}
      data-several={landed.length > 2}
      className={styles.place}
      onClick={onChoose}
    >
      <span className={styles.faces}>
        {landed.map((card, index) => (
          <CardFace key={index} card={card} decorative />
        ))}
      </span>
      <span className={styles.labels}>
        {landed.map((card, index) => (
          <span key={index} style={{ color: `var(--color-${cardOf(card).suit})` } satisfies CSSProperties}>
            {cardOf(card).rank}
            <SuitIcon suit={cardOf(card).suit} size="0.8em" decorative />
            <PhaseMark card={card} />
          </span>
        ))}
      </span>
      <span className={styles.best}>
        <Figure value={best.total} />
        <span className={styles.change}>{best.total === now ? "Same" : signed(best.total - now)}</span>
      </span>
    </button>
  );
}

/** The quarter turn as it is made, over the whole table. A press skips it, and screen readers have it from the log. */
export function Swing(): ReactElement | null {
  const { cue } = useTrial();
  if (cue?.event.type !== "cards-rotated") return null;
  const { cards, landed, plane } = cue.event;
  return (
    <div
      key={cue.key}
      aria-hidden
      data-swing
      className={styles.swing}
      style={{ "--lead": `${cue.leadMs}ms`, "--hold": `${cue.holdMs}ms` } as CSSProperties}
    >
      <div className={styles.sketch}>
        <TurnPicture {...{ cards, plane }} durationMs={cue.leadMs * 0.85} />
      </div>
      <p className={styles.moves}>
        {cards.map(cardOf).map(({ rank, suit }, index) => {
          const after = cardOf(at(landed, index));
          return (
            <span key={index}>
              {rank}
              <SuitIcon suit={suit} size="0.8em" decorative />
              <MoveRight className={styles.arrow} />
              {after.rank}
              <SuitIcon suit={after.suit} size="0.8em" decorative />
            </span>
          );
        })}
      </p>
    </div>
  );
}
