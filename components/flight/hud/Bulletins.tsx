import type { ReactElement } from "react";
import { Portrait } from "@/components/game/rivals/Portrait";
import { shipOf } from "@/lib/engine/combat/ships";
import { useVoyageState } from "@/lib/stores/flight/voyage-context";
import styles from "./hud.module.css";

/** What has just happened, across the view and to a screen reader. It stays mounted, or what is said after a duel would go unheard. */
export function Bulletins(): ReactElement {
  const news = useVoyageState((state) => state.news);
  const engaging = useVoyageState((state) => state.engaging);
  const hunter = useVoyageState(({ readout, duelling }) => (duelling || engaging ? null : readout.hunter));
  const destination = useVoyageState(({ readout }) => readout.course?.contact.name);
  return (
    <>
      {hunter && <div className={styles.alarm} />}
      <div role="status" className={styles.bulletin}>
        {news && (
          <p key={news.key} className={styles.news}>
            <strong>{news.title}</strong> {news.text}
          </p>
        )}
      </div>
      <p role="status" className="sr-only">
        {destination && `Flying to ${destination}.`}
      </p>
      <p role="alert" className="sr-only">
        {hunter && `${hunter.name} is closing in. Press E to fight or Q to flee.`}
      </p>
      {engaging && (
        <div role="alert" className={styles.engaging}>
          <p>
            <Portrait id={engaging.id} className={styles.portrait} />
            <span className="eyebrow text-bad">
              {engaging.boss ? "Boss" : "Hostile"} {shipOf(engaging.ship).name}
            </span>
            <strong>{engaging.name}</strong> {engaging.style}
          </p>
        </div>
      )}
    </>
  );
}
