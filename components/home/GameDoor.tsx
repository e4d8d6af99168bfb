import { Play } from "lucide-react";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { LinkButton } from "@/components/ui/Button";
import styles from "./home.module.css";

interface GameDoorProps {
  name: string;
  pitch: string;
  href: string;
  /** Its other modes. */
  ways: { label: string; href: string }[];
  art: ReactNode;
}

/** One game on the home page, which starts in one click. */
export function GameDoor({ name, pitch, href, ways, art }: GameDoorProps): ReactElement {
  return (
    <section aria-label={name} className={styles.door}>
      <div aria-hidden className={styles.art}>
        {art}
      </div>
      <h2 className={styles.name}>{name}</h2>
      <p className={styles.pitch}>{pitch}</p>
      <LinkButton
        size="lg"
        icon={Play}
        href={`${href}?quick`}
        aria-label={`Play ${name}`}
        className={styles.play}
      >
        Play
      </LinkButton>
      <ul className={styles.ways}>
        {ways.map((way) => (
          <li key={way.href}>
            <Link href={way.href} prefetch={false}>
              {way.label}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
