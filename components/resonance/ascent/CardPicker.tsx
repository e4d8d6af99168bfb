import clsx from "clsx";
import { ChevronsRight } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useArrowGrid } from "@/components/ui/keys";
import { without } from "@/lib/engine/core/list";
import { cardAfter } from "@/lib/engine/resonance/ascent/flow";
import { cardsFor } from "@/lib/engine/resonance/ascent/legality";
import type { RunBuild } from "@/lib/engine/resonance/ascent/trials";
import { sortCards, type CardId } from "@/lib/engine/resonance/cards";
import { planesFor, rotated } from "@/lib/engine/resonance/trial/rotation";
import type { Plane } from "@/lib/engine/resonance/trial/types";
import { CardFace } from "../CardFace";
import { engravingOn, placeInDeck, READABLE_CARDS } from "./Deck";
import type { CardChoice } from "./scene";
import { WareDetail, type Ware } from "./Wares";

interface CardPickerProps {
  run: RunBuild;
  ware: Ware;
  price?: number;
  onPick: (choice: CardChoice) => void;
  onClose: () => void;
}

const LARGE = "w-[min(11rem,34vw,30dvh)]";
const CHOICE =
  "block w-full rounded-md transition hover:brightness-125 aria-disabled:cursor-not-allowed! aria-disabled:opacity-30 aria-pressed:shadow-[0_0_1.4rem_var(--color-accent)] aria-pressed:ring-3 aria-pressed:ring-accent";

function verbOf({ kind }: Ware): string {
  return kind === "rotate" ? "Turn" : kind === "remove" ? "Remove" : "Engrave";
}

/** Asks which card of the deck a ware is for, and shows what will come of it before anything is paid. */
export function CardPicker({ run, ware, price, onPick, onClose }: CardPickerProps): ReactElement {
  const [{ card, plane }, choose] = useState<CardChoice>({});
  const verb = verbOf(ware);
  if (!card)
    return (
      <Dialog key="choose" title={`${verb} which card?`} size="lg" onClose={onClose}>
        <p className="-mt-2 mb-3 text-sm">
          <WareDetail run={run} ware={ware} />{" "}
          {ware.kind === "rotate" && "A 7 lies at the origin, and cannot turn."}
        </p>
        <DeckChoices run={run} ware={ware} onPick={(picked) => choose({ card: picked })} />
      </Dialog>
    );

  const turning = ware.kind === "rotate";
  const became = cardAfter(ware, { card, plane });
  const replaced = ware.kind === "engraving" && engravingOn(run, card);
  const rest = without(run.build.deck, [card]);
  const ready = !turning || plane !== undefined;
  const confirm = (): void => {
    onClose();
    onPick({ card, plane });
  };
  const footer = (
    <>
      <Button onClick={() => choose({})}>Back</Button>
      <Button data-once tone="primary" aria-disabled={!ready} onClick={() => ready && confirm()}>
        {price ? `${verb} for ${price}` : verb}
      </Button>
    </>
  );
  return (
    <Dialog
      key="confirm"
      title={turning ? "Where should it land?" : `${verb} this card?`}
      {...{ footer, onClose }}
    >
      <div className="flex items-center justify-center gap-1 sm:gap-3">
        <CardFace card={card} className={turning ? "w-[min(8rem,20vw,26dvh)] shrink-0" : LARGE} />
        {(turning || became) && (
          <>
            <ChevronsRight aria-hidden className="size-6 shrink-0 text-good sm:size-10" />
            <span className="sr-only">becomes</span>
          </>
        )}
        {turning ? (
          <Landings {...{ card, plane }} onPick={(picked) => choose({ card, plane: picked })} />
        ) : (
          became && (
            <CardFace
              card={became}
              className={clsx(LARGE, "animate-pop drop-shadow-[0_0_0.9rem_var(--color-good)]")}
            />
          )
        )}
      </div>
      <p aria-live="polite" className="mt-3 text-center text-sm text-muted low:mt-2 low:text-xs">
        {ware.kind === "engraving" ? (
          <WareDetail run={run} ware={ware} />
        ) : ready ? (
          `${placeInDeck(rest, became ?? card)}.`
        ) : (
          "It keeps its value, or takes 14 less its value."
        )}
        {replaced && <b className="text-warn"> It will no longer be {replaced.name}.</b>}
      </p>
    </Dialog>
  );
}

function DeckChoices({
  run,
  ware,
  onPick,
}: Pick<CardPickerProps, "run" | "ware"> & { onPick: (card: CardId) => void }): ReactElement {
  const { deck } = run.build;
  const eligible = cardsFor(run, ware) ?? [];
  const { onKeyDown, button } = useArrowGrid(deck.length);
  return (
    <div
      role="group"
      aria-label="Your deck"
      className={clsx("grid gap-2 low:gap-1.5", READABLE_CARDS)}
      onKeyDown={onKeyDown}
    >
      {deck.map((card, index) => (
        <button
          key={index}
          type="button"
          aria-disabled={!eligible.includes(card)}
          className={CHOICE}
          onClick={() => eligible.includes(card) && onPick(card)}
          {...button(index)}
        >
          <CardFace card={card} />
        </button>
      ))}
    </div>
  );
}

interface LandingsProps {
  card: CardId;
  plane?: Plane;
  onPick: (plane: Plane) => void;
}

/** The six places that a quarter turn can take a card to, a suit to each column. */
function Landings({ card, plane, onPick }: LandingsProps): ReactElement {
  const planes = new Map(planesFor([card]).map((one) => [rotated(card, one), one]));
  return (
    <div
      role="group"
      aria-label="Landing places"
      className="grid w-[min(18rem,38dvh)] grid-flow-col grid-cols-3 grid-rows-2 gap-2 short:w-96 short:grid-cols-6 short:grid-rows-1"
    >
      {sortCards([...planes.keys()]).map((landing) => {
        const own = planes.get(landing);
        return (
          <button
            key={landing}
            type="button"
            aria-pressed={own === plane}
            className={CHOICE}
            onClick={() => own && onPick(own)}
          >
            <CardFace card={landing} />
          </button>
        );
      })}
    </div>
  );
}
