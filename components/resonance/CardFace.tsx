"use client";

import clsx from "clsx";
import { memo, type PointerEvent, type ReactElement } from "react";
import engravings from "@/data/ascent/engravings.json" with { type: "json" };
import { capitalised } from "@/lib/engine/core/words";
import { cardOf, engravingOf, type CardId } from "@/lib/engine/resonance/cards";
import { pictureUrl } from "@/lib/faces/ascent/files";
import { faceUrl } from "@/lib/faces/url";
import styles from "./CardFace.module.css";
import { PhaseMark } from "./PhaseMark";

interface CardFaceProps {
  card: CardId | "back";
  /** Leans towards the pointer, for a card shown large. */
  tilt?: boolean;
  /** Hides it from screen readers, for when its button or link is already named. */
  decorative?: boolean;
  /** Loads the face as a file. A page built ahead of time would otherwise carry every picture in its HTML. */
  fromFile?: boolean;
  /** With `fromFile`: it is in view as the page opens, so it does not wait to be scrolled to. */
  eager?: boolean;
  className?: string;
}

/** Straight to CSS variables, so that moving the pointer renders nothing in React. */
function followPointer({ currentTarget: face, clientX, clientY }: PointerEvent<HTMLElement>): void {
  const { left, top, width, height } = face.getBoundingClientRect();
  face.style.setProperty("--foil-x", ((clientX - left) / width).toFixed(3));
  face.style.setProperty("--foil-y", ((clientY - top) / height).toFixed(3));
}

/** "Nine of Spades", or with an engraving, "Gilded Nine of Spades". */
export function cardName(card: CardId | "back"): string {
  if (card === "back") return "Face-down card";
  const engraving = engravingOf(card);
  return `${engraving ? `${capitalised(engraving)} ` : ""}${cardOf(card).name}`;
}

/** A 5:7 card that fills its parent's width, unless `className` gives it a width. */
export const CardFace = memo(function CardFace({
  card,
  tilt = false,
  decorative = false,
  fromFile = false,
  eager = false,
  className,
}: CardFaceProps): ReactElement {
  const engraving = card === "back" ? null : engravingOf(card);
  const source = fromFile && card !== "back" ? `/faces/${cardOf(card).id}.svg` : faceUrl(card);
  return (
    <span
      className={clsx(styles.face, engraving && styles.engraved, tilt && styles.tilt, className)}
      onPointerMove={followPointer}
    >
      <img
        src={source}
        loading={fromFile && !eager ? "lazy" : undefined}
        alt={decorative ? "" : cardName(card)}
        draggable={false}
      />
      {card !== "back" && <PhaseMark card={card} className={styles.phase} />}
      {engraving && (
        <img
          src={pictureUrl("engraving", engraving, engravings)}
          alt=""
          draggable={false}
          className={styles.engraving}
        />
      )}
    </span>
  );
});
