import { RefreshCw, Rotate3d, Scissors } from "lucide-react";
import type { CSSProperties, ReactElement } from "react";
import { byId } from "@/lib/engine/run/content";
import type { RunBuild } from "@/lib/engine/resonance/ascent/trials";
import type { Gain } from "@/lib/engine/resonance/ascent/types";
import type { RelicGrade } from "@/lib/engine/resonance/trial/terms";
import { describeEngraving, describeRelic } from "@/lib/engine/resonance/trial/text";
import { CardFace, cardName } from "../CardFace";
import { engravingOn, placeInDeck } from "./Deck";
import { EngravingMark, RelicPicture } from "./pictures";
import styles from "./wares.module.css";

/** What a prize or a shop can offer. */
export type Ware = Exclude<Gain, { kind: "travel" }>;

export function wareOf({ gains: [gain] }: { gains: Gain[] }): Ware | null {
  return gain && gain.kind !== "travel" ? gain : null;
}

const GRADE_COLOURS: Record<RelicGrade, string> = {
  faction: "var(--color-accent)",
  common: "var(--color-common)",
  rare: "var(--color-rare)",
  singular: "var(--color-legendary)",
};

const SERVICES = {
  remove: {
    icon: Scissors,
    name: "Remove",
    text: "Take one card out of your deck, so that the rest come sooner.",
  },
  rotate: {
    icon: Rotate3d,
    name: "Turn",
    text: "Give one card of your deck a quarter turn for good, into another suit.",
  },
  restock: {
    icon: RefreshCw,
    name: "Restock",
    text: "Change all the wares. It costs a credit more each time.",
  },
};

interface WareProps {
  run: RunBuild;
  ware: Ware;
}

interface WareWords {
  name: string;
  text: string;
  /** What a player who has selected it is told as well. */
  more?: string;
}

function wordsOf({ run, ware }: WareProps): WareWords {
  const { relics, engravings } = run.config.content;
  switch (ware.kind) {
    case "relic": {
      const relic = byId(relics, ware.relic);
      return { name: relic.name, text: describeRelic(relic) };
    }
    case "engraving": {
      const engraving = byId(engravings, ware.engraving);
      return {
        name: engraving.name,
        text: describeEngraving(engraving),
        more: "Engraved on one card of your deck.",
      };
    }
    case "card": {
      const engraving = engravingOn(run, ware.card);
      return {
        name: cardName(ware.card),
        text: engraving ? describeEngraving(engraving) : "",
        more: `${placeInDeck(run.build.deck, ware.card)}.`,
      };
    }
    default:
      return SERVICES[ware.kind];
  }
}

/** A ware's picture, name and, where there is room, its rules. It fills its parent. */
export function WareFace({ run, ware }: WareProps): ReactElement {
  if (ware.kind === "card") return <CardFace card={ware.card} />;
  const { name, text } = wordsOf({ run, ware });
  const grade = ware.kind === "relic" ? byId(run.config.content.relics, ware.relic).grade : null;
  const colour = grade ? GRADE_COLOURS[grade] : `var(--color-${ware.kind === "engraving" ? "epic" : "good"})`;
  return (
    <span data-kind={ware.kind} className={styles.tile} style={{ "--tint": colour } as CSSProperties}>
      <span className={styles.inside}>
        <span className={styles.picture}>
          <WarePicture ware={ware} />
        </span>
        <span className={styles.words}>
          <b>{name}</b>{" "}
          <span className={styles.kind}>
            {grade ? `${grade} relic` : ware.kind === "engraving" && "engraving"}
          </span>{" "}
          <span className={styles.text}>{text}</span>
        </span>
      </span>
    </span>
  );
}

function WarePicture({ ware }: { ware: Exclude<Ware, { kind: "card" }> }): ReactElement {
  if (ware.kind === "relic") return <RelicPicture id={ware.relic} />;
  if (ware.kind === "engraving") return <EngravingMark id={ware.engraving} />;
  const { icon: Icon } = SERVICES[ware.kind];
  return <Icon aria-hidden />;
}

/** The footer's words for the selected ware. */
export function WareDetail(props: WareProps): ReactElement {
  const { name, text, more } = wordsOf(props);
  return (
    <span>
      <b className="font-display text-[1.1em] text-ink">{name}.</b> {text}{" "}
      <span className="text-muted">{more}</span>
    </span>
  );
}
