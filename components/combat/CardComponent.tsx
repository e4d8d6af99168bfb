import clsx from "clsx";
import { TriangleAlert, Zap } from "lucide-react";
import { memo, type CSSProperties, type ReactElement } from "react";
import { cardPicture } from "@/components/space/pictures";
import { cardText } from "@/lib/engine/combat/card-text";
import type { CardId } from "@/lib/engine/combat/cards";
import { percent } from "@/lib/engine/combat/glossary";
import { backfireChanceOf, tunedCard, TUNING, type Tuning } from "@/lib/engine/combat/tuning";
import { baseOf, isUpgrade } from "@/lib/engine/combat/variants";
import { capitalised } from "@/lib/engine/core/words";
import styles from "./card/card.module.css";
import { CardBrief } from "./card/CardBrief";
import { CardGlance } from "./card/CardGlance";
import { CardRules } from "./card/CardRules";
import { CATEGORY_EMBLEMS, rarityColour } from "./card/emblems";

interface CardComponentProps {
  card: CardId;
  /** `greyed` cannot be played or added now; `unowned` also hides its picture behind a question mark. */
  look?: "normal" | "greyed" | "unowned";
  /** The finish of a card bought with a Legendary Purchase Token. */
  foil?: boolean;
  /** The numbers of a running duel. */
  tuning?: Tuning;
  /** Sets the width, which is otherwise the parent's. */
  className?: string;
}

/** All that a card's face says, as one line for a screen reader. */
export function cardLabel(id: CardId, tuning: Tuning = TUNING): string {
  const { name, cost, rarity, category } = tunedCard(id, tuning);
  return `${name}, ${cost} energy, ${capitalised(rarity)} ${capitalised(category)}. ${cardText(id, tuning)}`;
}

/** A card's face, at any width. It takes no input, and may be put inside a button. */
export const CardComponent = memo(function CardComponent({
  card: id,
  look = "normal",
  foil = false,
  tuning = TUNING,
  className,
}: CardComponentProps): ReactElement {
  const card = tunedCard(id, tuning);
  const { name, cost, rarity, category, backfire } = card;
  const { icon: CategoryIcon, colour } = CATEGORY_EMBLEMS[category];
  const longestWord = Math.max(...name.split(" ").map((word) => word.length));
  // A power or a hostile's move borrows a card's picture, but has no rarity.
  const isPrinted = id === baseOf(id) || isUpgrade(id);
  const shines = isPrinted && look === "normal" && (rarity === "epic" || rarity === "legendary");
  return (
    <span
      role="img"
      aria-label={`${cardLabel(id, tuning)}${foil ? " Foil." : ""}`}
      data-rarity={isPrinted ? rarity : undefined}
      data-look={look}
      data-upgraded={isUpgrade(id) || undefined}
      data-foil={foil || undefined}
      className={clsx(styles.card, className)}
      style={
        { "--rarity": rarityColour(isPrinted ? rarity : "common"), "--category": colour } as CSSProperties
      }
    >
      <span className={styles.frame}>
        <span className={styles.face}>
          <img src={cardPicture(id)} alt="" loading="lazy" draggable={false} className={styles.picture} />
          {look === "unowned" && <span className={styles.unknown}>?</span>}
          {isPrinted && <span className={styles.rarity}>{foil ? "foil" : rarity}</span>}
          {backfire !== undefined && (
            <span className={styles.warning}>
              <TriangleAlert />
              {percent(backfireChanceOf(id, tuning))}
            </span>
          )}
          <span className={styles.plate}>
            <span
              className={styles.name}
              style={{ "--letters": name.length, "--longest-word": longestWord } as CSSProperties}
            >
              {name}
            </span>
            <CardRules text={cardText(id, tuning)} />
            <CardBrief rules={card} />
            <CardGlance rules={card} />
            <span className={styles.category}>
              <CategoryIcon />
              {category}
            </span>
          </span>
          {foil && look === "normal" && <span className={styles.foil} />}
          {shines && <span className={styles.sheen} />}
        </span>
        <span className={styles.cost}>
          <Zap />
          {cost}
        </span>
      </span>
    </span>
  );
});
