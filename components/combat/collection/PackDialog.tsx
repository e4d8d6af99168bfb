import clsx from "clsx";
import { Check } from "lucide-react";
import { useEffect, useId, useState, type CSSProperties, type ReactElement } from "react";
import { Moment, type Scene } from "@/components/game/moment/Moment";
import { Dialog } from "@/components/ui/Dialog";
import { OnceButton } from "@/components/ui/OnceButton";
import { chime } from "@/lib/audio/combat/collection-sounds";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import { cardKeywords, cardText } from "@/lib/engine/combat/card-text";
import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { maxCopies } from "@/lib/engine/combat/deck";
import { counted } from "@/lib/engine/core/words";
import { buildsOf, partnerHints } from "@/lib/progression/hints";
import { copiesOwned, type PackOffer, type Profile } from "@/lib/progression/profile";
import { keepOfferedCard } from "@/lib/stores/collection";
import { rarityColour } from "../card/emblems";
import { CardComponent } from "../CardComponent";
import { useMotionScale } from "@/lib/stores/settings";
import { CardReveal } from "./CardReveal";
import styles from "./pack.module.css";
import { PackArt, packColour } from "./PackArt";

const REVEAL_MS = 450;

function revealDelay(place: number): number {
  return (place + 1) * REVEAL_MS;
}

interface PackDialogProps {
  offer: PackOffer;
  profile: Profile;
  onClose: () => void;
}

/** Tears a pack open and turns its cards face up, for the pilot to keep one. The offer is stored, so closing this loses nothing. */
export function PackDialog(props: PackDialogProps): ReactElement {
  const { name, cards } = props.offer;
  const scene: Scene = {
    occasion: `pack/${cards.join()}`,
    mood: "rise",
    colour: packColour(name),
    title: name,
    art: <PackArt opening name={name} className="mt-[14cqh] h-[82cqh]" />,
    sound: SOUNDS.gameStart,
  };
  return (
    <Moment scene={scene}>
      <PackChoice {...props} />
    </Moment>
  );
}

function PackChoice({ offer, profile: latest, onClose }: PackDialogProps): ReactElement {
  // What is new, and what it works with, stay as they were once the card has been kept.
  const [profile] = useState(latest);
  const [picked, setPicked] = useState<CardId | null>(null);
  const [kept, setKept] = useState<CardId | null>(null);
  const group = useId();
  const scale = useMotionScale();

  useEffect(() => {
    playSound(
      offer.cards.flatMap((id, place) => chime(cardOf(id).rarity, (revealDelay(place) * scale) / 1000)),
    );
  }, [offer, scale]);

  function choose(id: CardId): void {
    playSound(SOUNDS.pick);
    setPicked(id);
  }

  async function keep(): Promise<void> {
    if (!picked) return;
    if (!(await keepOfferedCard(offer, picked))) return onClose();
    playSound(chime(cardOf(picked).rarity));
    setKept(picked);
  }

  const shown = kept ?? picked;
  const footer = (
    <>
      {!kept && <OnceButton onPress={onClose}>Decide later</OnceButton>}
      <OnceButton tone="primary" icon={Check} disabled={!picked} onPress={kept ? onClose : keep}>
        {kept ? "Done" : picked ? `Keep ${counted(maxCopies(picked), "copy", "copies")}` : "Keep"}
      </OnceButton>
    </>
  );
  return (
    <Dialog title={offer.name} size="lg" onClose={onClose} footer={footer}>
      <div
        className="-mx-5 -my-3 grid gap-x-5 gap-y-2 overflow-clip px-5 py-3 max-[22rem]:-mx-3 max-[22rem]:px-3 short:grid-cols-2"
        style={{ "--ms": `${scale}ms` } as CSSProperties}
      >
        <fieldset
          disabled={kept !== null}
          className="flex min-w-0 justify-center gap-2.5 sm:gap-8 short:gap-2.5"
        >
          <legend className="sr-only">The card to keep</legend>
          {offer.cards.map((id, place) => (
            <label
              key={id}
              data-fate={kept ? (id === kept ? "kept" : "lost") : undefined}
              className={clsx(styles.option, "w-48 min-w-0")}
              style={
                { "--glow": rarityColour(cardOf(id).rarity), "--wait": revealDelay(place) } as CSSProperties
              }
            >
              <input
                type="radio"
                name={group}
                className="absolute inset-0 z-10 size-full cursor-pointer opacity-0 disabled:cursor-default"
                checked={id === shown}
                onChange={() => choose(id)}
              />
              <span className={styles.card}>
                {id === kept && maxCopies(id) > 1 && (
                  <span aria-hidden className={styles.twin}>
                    <CardComponent card={id} />
                  </span>
                )}
                <CardReveal card={id} isNew={copiesOwned(profile, id) === 0} delayMs={revealDelay(place)} />
              </span>
              <span className={styles.builds}>{buildsOf(id).join(", ")}</span>
            </label>
          ))}
        </fieldset>
        <div
          className="h-43 overflow-y-auto rounded-xl border border-line bg-void/50 px-3 py-2 sm:h-32 short:h-44"
          tabIndex={0}
          role="status"
        >
          {shown ? (
            <Reading id={shown} profile={profile} isKept={kept !== null} />
          ) : (
            <p className="grid h-full place-content-center text-center text-sm text-muted">
              <b className="font-display text-base text-ink">Keep one of these cards</b>
              You get as many copies as a deck may hold. Pick one to see what it works with.
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Reading({ id, profile, isKept }: { id: CardId; profile: Profile; isKept: boolean }): ReactElement {
  const { name } = cardOf(id);
  const owned = copiesOwned(profile, id);
  return (
    <div className="space-y-1 text-sm leading-snug">
      {isKept ? (
        <p className="font-display text-base font-semibold text-good">
          You kept {counted(maxCopies(id), "copy", "copies")} of {name}.
        </p>
      ) : (
        <p>
          <b className="font-display">{name}.</b> {cardText(id)} {owned > 0 && `You already own ${owned}.`}
        </p>
      )}
      <p className="text-accent empty:hidden">{partnerHints(profile, id).join(" ")}</p>
      {cardKeywords(id).map((keyword) => (
        <p key={keyword.id} className="text-xs text-muted">
          <b className="font-semibold">{keyword.name}:</b> {keyword.text}
        </p>
      ))}
    </div>
  );
}
