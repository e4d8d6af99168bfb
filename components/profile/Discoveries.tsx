import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { CardDetail } from "@/components/combat/card/CardDetail";
import { rarityColour } from "@/components/combat/card/emblems";
import { ModuleEmblem, ModuleLine } from "@/components/combat/expedition/Modules";
import { CellEmblem, RelicPicture } from "@/components/resonance/ascent/pictures";
import { cardPicture, hostilePicture } from "@/components/space/pictures";
import { CARDS } from "@/lib/engine/combat/cards";
import { CONTENT as EXPEDITION } from "@/lib/engine/combat/expedition/content";
import { CELL_IDS } from "@/lib/engine/resonance/ascent/cells";
import { CONTENT as ASCENT } from "@/lib/engine/resonance/ascent/content";
import { describeLaw } from "@/lib/engine/resonance/trial/text";
import { found } from "@/lib/progression/achievements";
import type { Progress } from "@/lib/stores/progress";
import { Find, Note, RelicNote } from "./Find";
import { Shelf } from "./Shelf";

const BOSSES = EXPEDITION.hostiles.filter(({ rank }) => rank === "boss");
const LAWS = CELL_IDS.flatMap((cell) => ASCENT.cells[cell].laws.map((law) => ({ ...law, cell })));

const SMALL =
  "grid-cols-[repeat(auto-fill,minmax(3.2rem,1fr))] sm:grid-cols-[repeat(auto-fill,minmax(3.9rem,1fr))]";
const BLANK =
  "grid place-items-center rounded-xl border border-line bg-deep/70 font-display text-xl font-bold text-faint";

interface CollectionProps<T> {
  title: string;
  all: readonly T[];
  known: Set<string>;
  className?: string;
  /** A list item for one that has been discovered. */
  show: (item: T) => ReactNode;
  /** A hint of one that has not. */
  hint?: (item: T) => ReactNode;
}

/** What is known comes first, and the rest keep their places as blanks. */
function Collection<T extends { id: string }>(props: CollectionProps<T>): ReactElement {
  const { title, all, known, className = SMALL, show, hint } = props;
  const have = all.filter(({ id }) => known.has(id));
  return (
    <Shelf title={title} have={have.length} of={all.length} className={className}>
      {have.map(show)}
      {all
        .filter(({ id }) => !known.has(id))
        .map((item) => (
          <li key={item.id} aria-hidden className={clsx(BLANK, !hint && "aspect-square")}>
            {hint?.(item) ?? "?"}
          </li>
        ))}
    </Shelf>
  );
}

export function Discoveries({ progress }: { progress: Progress }): ReactElement {
  const beaten = found(progress, "bosses-beaten");
  return (
    <div>
      <Collection
        title="Bosses"
        all={BOSSES}
        known={found(progress, "bosses")}
        className="grid-cols-2 sm:grid-cols-4"
        hint={({ id }) => (
          <img
            src={hostilePicture(id)}
            alt=""
            className="h-24 brightness-0 drop-shadow-[0_0_2px_#8392b5] sm:h-32"
          />
        )}
        show={({ id, name, hint, paint }) => (
          <Find
            key={id}
            name={beaten.has(id) ? `${name}, beaten` : name}
            note={<Note name={name}>{hint}</Note>}
          >
            <span
              className="panel relative flex h-full flex-col items-center pb-2"
              style={{
                background: `radial-gradient(closest-side, ${paint.glow}44, transparent), var(--color-deep)`,
              }}
            >
              <img src={hostilePicture(id)} alt="" className="h-24 sm:h-32" />
              <b className="font-display text-sm">{name}</b>
              {beaten.has(id) && <span className="eyebrow absolute top-1.5 right-2.5 text-warn">Beaten</span>}
            </span>
          </Find>
        )}
      />
      <Collection
        title="Combat cards"
        all={CARDS}
        known={found(progress, "cards")}
        show={({ id, name, rarity }) => (
          <Find key={id} bare name={name} note={<CardDetail card={id} />}>
            <img
              src={cardPicture(id)}
              alt=""
              loading="lazy"
              className="aspect-square w-full rounded-xl border-2"
              style={{ borderColor: rarityColour(rarity) }}
            />
          </Find>
        )}
      />
      <Collection
        title="Modules"
        all={EXPEDITION.modules}
        known={found(progress, "modules")}
        show={(module) => (
          <Find key={module.id} name={module.name} note={<ModuleLine module={module} />}>
            <span className="mx-auto block w-[88%]">
              <ModuleEmblem module={module} />
            </span>
          </Find>
        )}
      />
      <Collection
        title="Relics"
        all={ASCENT.relics}
        known={found(progress, "relics")}
        show={(relic) => (
          <Find key={relic.id} name={relic.name} note={<RelicNote relic={relic} />}>
            <RelicPicture id={relic.id} />
          </Find>
        )}
      />
      <Collection
        title="Laws"
        all={LAWS}
        known={found(progress, "laws")}
        className="grid-cols-4 lg:grid-cols-8"
        hint={({ cell }) => (
          <span className="my-3 block size-10 opacity-30 grayscale">
            <CellEmblem cell={cell} />
          </span>
        )}
        show={(law) => (
          <li key={law.id} className="panel col-span-4 flex items-center gap-3 p-2.5 text-sm sm:col-span-2">
            <span className="size-11 shrink-0">
              <CellEmblem cell={law.cell} />
            </span>
            <Note name={law.name}>
              <span className="text-muted">{describeLaw(law)}</span>
            </Note>
          </li>
        )}
      />
    </div>
  );
}
