import { Coins, LogOut } from "lucide-react";
import { useState, type ComponentProps, type ReactElement, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useShortcuts } from "@/components/ui/keys";
import { useJustAppeared } from "@/components/ui/press-guard";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import type { Refusal } from "@/lib/engine/core/result";
import type { Option } from "@/lib/engine/run/choices";
import styles from "./run.module.css";

interface OfferProps extends ComponentProps<"button"> {
  option: Option<unknown>;
  selected: boolean;
  refusal?: Refusal | null;
  /** Once a choice has been made. */
  fate?: "taken" | "left";
}

/** An option's picture, its one child, as a button with its price. A press only selects it; `Confirm` takes it. */
export function Offer({ option, selected, refusal, fate, children, ...button }: OfferProps): ReactElement {
  return (
    <button
      {...button}
      type="button"
      aria-pressed={selected}
      data-fate={fate}
      data-sold={option.taken}
      className={styles.offer}
    >
      {children}
      {option.price !== undefined && (
        <span className={styles.price} data-refused={refusal?.code === "too-costly"}>
          {option.taken ? "Sold" : <Price credits={option.price} />}
        </span>
      )}
    </button>
  );
}

export function Price({ credits }: { credits: number }): ReactElement {
  return (
    <>
      <Coins aria-hidden className="size-[1em]" />
      {credits}
      <span className="sr-only"> {credits === 1 ? "credit" : "credits"}</span>
    </>
  );
}

/** Which of some values is selected. The number keys select the `listed` ones. */
export function useSelection(
  listed: readonly number[],
  first: number | null = null,
): [selected: number | null, select: (value: number | null) => void] {
  const [selected, setSelected] = useState(first);
  const select = (value: number | null): void => {
    if (value !== null) playSound(SOUNDS.pick);
    setSelected(value);
  };
  useShortcuts((key) => {
    const value = listed[Number(key) - 1];
    if (value !== undefined) select(value);
  });
  return [selected, select];
}

/** Leaves a scene with nothing more. It waits out a press that was meant for the screen before. */
export function Leave({ onLeave, children }: { onLeave: () => void; children: ReactNode }): ReactElement {
  const justAppeared = useJustAppeared();
  return (
    <Button data-once icon={LogOut} aria-disabled={justAppeared} onClick={() => justAppeared || onLeave()}>
      {children}
    </Button>
  );
}

interface ConfirmProps extends Pick<ComponentProps<typeof Button>, "icon" | "children"> {
  /** Null while there is nothing that can be taken. */
  onConfirm: (() => void) | null;
}

/** Takes what is selected. E presses it, as it ends a turn. */
export function Confirm({ onConfirm, ...button }: ConfirmProps): ReactElement {
  useShortcuts((key) => key === "e" && onConfirm?.());
  return (
    <Button
      {...button}
      data-once
      tone="primary"
      aria-keyshortcuts="E"
      aria-disabled={!onConfirm}
      className="sm:min-w-36"
      onClick={() => onConfirm?.()}
    />
  );
}
