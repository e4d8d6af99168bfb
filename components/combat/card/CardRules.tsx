import clsx from "clsx";
import type { ReactElement } from "react";
import { KEYWORD_NAMES } from "@/lib/engine/combat/glossary";
import styles from "./card.module.css";

/** Its one group makes `split` keep the figures and keywords, at the odd places. */
const STRESSED = new RegExp(`(\\+?\\d+%?|${Object.values(KEYWORD_NAMES).join("|")})`);

const LONGEST_TEXT = 84;
const LONG_TEXT = 62;
const SHORT_TEXT = 30;

/** Rules text, sized to fit its box. */
export function CardRules({ text }: { text: string }): ReactElement {
  return (
    <span
      className={clsx(
        styles.rules,
        text.length > LONG_TEXT && styles.long,
        text.length > LONGEST_TEXT && styles.longest,
        text.length < SHORT_TEXT && styles.short,
      )}
    >
      <Stressed text={text} />
    </span>
  );
}

/** Text with its figures and keywords picked out. */
export function Stressed({ text }: { text: string }): ReactElement {
  return (
    <span>
      {text.split(STRESSED).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <b key={index} className={/\d/.test(part) ? undefined : styles.keyword}>
            {part}
          </b>
        ),
      )}
    </span>
  );
}
