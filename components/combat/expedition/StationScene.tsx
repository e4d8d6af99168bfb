import { ChevronsUp, Trash, Wrench } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Confirm, Leave, useSelection } from "@/components/game/run/Offer";
import { RunLesson, RunScene } from "@/components/game/run/RunStage";
import { sitePicture } from "@/components/space/pictures";
import type { CardId } from "@/lib/engine/combat/cards";
import { serviceOf, choiceRefusal } from "@/lib/engine/combat/expedition/legality";
import { actOf, buildTuning } from "@/lib/engine/combat/expedition/loadout";
import type { PublicRun, RunOption } from "@/lib/engine/combat/expedition/types";
import { at, range } from "@/lib/engine/core/list";
import { CardComponent } from "../CardComponent";
import { CardPicker } from "./CardPicker";
import { ModuleTile } from "./Modules";
import { cardOffered, moduleOffered, type SceneProps } from "./scene";
import styles from "./scenes.module.css";
import { stationName } from "./StarMap";
import { Ware, WareDetail } from "./Wares";

const LESSON = "Each thing here can be bought once. What you do not spend goes with you to the next station.";

const SHELVES = ["Cards", "Modules", "Services"] as const;

function shelfOf({ gains: [gain] }: RunOption): (typeof SHELVES)[number] {
  return gain?.kind === "card" ? "Cards" : gain?.kind === "module" ? "Modules" : "Services";
}

/** Wares and services. The last option leaves. */
export function StationScene({ view, scene: { options }, choose }: SceneProps): ReactElement {
  const wares = options.slice(0, -1);
  const [selected, select] = useSelection(range(wares.length));
  const [picking, setPicking] = useState(false);
  const { zone, name } = actOf(view);
  const option = selected === null ? undefined : at(options, selected);
  const refusal = option && choiceRefusal(view, option);
  const service = option && serviceOf(option);

  const buy = (card?: CardId): void => {
    if (selected !== null) choose?.(selected, card);
  };
  const detail = option ? (
    <p>
      <WareDetail run={view} option={option} />{" "}
      {refusal &&
        (option.taken ? (
          <b className="text-good">Bought.</b>
        ) : (
          <b className="text-warn">{refusal.message}</b>
        ))}
    </p>
  ) : (
    <RunLesson game="expedition" topic="station" text={LESSON}>
      Select something to see what it does.
    </RunLesson>
  );
  const actions = choose && (
    <>
      <Leave onLeave={() => choose(wares.length)}>{at(options, wares.length).label}</Leave>
      <Confirm onConfirm={!option || refusal ? null : service ? () => setPicking(true) : () => buy()}>
        {service ? "Choose a card" : "Buy"}
      </Confirm>
    </>
  );
  return (
    <RunScene eyebrow={name} title={stationName(zone)} detail={detail} actions={actions}>
      <div className={styles.station}>
        <img src={sitePicture(zone)} alt="" className={styles.site} />
        {SHELVES.map((shelf) => (
          <ul key={shelf} aria-label={shelf} data-shelf={shelf}>
            {wares.map(
              (ware, index) =>
                shelfOf(ware) === shelf && (
                  <li key={index}>
                    <Ware
                      run={view}
                      option={ware}
                      refusal={choiceRefusal(view, ware)}
                      selected={index === selected}
                      onClick={() => select(index)}
                    >
                      <WareFace run={view} option={ware} />
                    </Ware>
                  </li>
                ),
            )}
          </ul>
        ))}
      </div>
      {picking && service && (
        <CardPicker
          run={view}
          service={service}
          price={option.price}
          onPick={buy}
          onClose={() => setPicking(false)}
        />
      )}
    </RunScene>
  );
}

function WareFace({ run, option }: { run: PublicRun; option: RunOption }): ReactElement {
  const [card, module] = [cardOffered(option), moduleOffered(run, option)];
  if (card) return <CardComponent card={card} tuning={buildTuning(run, [card])} />;
  if (module) return <ModuleTile module={module} />;
  const [gain] = option.gains;
  const { icon: Icon, name } =
    gain?.kind === "hull"
      ? { icon: Wrench, name: `Repair ${gain.amount}` }
      : gain?.kind === "upgrade"
        ? { icon: ChevronsUp, name: "Upgrade" }
        : { icon: Trash, name: "Remove" };
  return (
    <span className={styles.service}>
      <Icon aria-hidden />
      {name}
    </span>
  );
}
