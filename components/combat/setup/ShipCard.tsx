import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { shipPicture } from "@/components/space/pictures";
import { shipOf, type ShipId } from "@/lib/engine/combat/ships";
import { shipFigures } from "./ship-figures";

interface ShipCardProps {
  side: "near" | "far";
  ship: ShipId;
  name: string;
  badge?: ReactNode;
  /** The choices for this side. */
  children: ReactNode;
}

/** One corner of the set-up screen: a ship, its figures and its choices. */
export function ShipCard({ side, ship, name, badge, children }: ShipCardProps): ReactElement {
  const { name: shipName, hull, shield, energyPerTurn, handSize } = shipOf(ship);
  const near = side === "near";
  const figures = shipFigures({ hull, shield, energy: energyPerTurn, hand: handSize });
  return (
    <section aria-label={near ? "You" : "Opponent"} className="panel overflow-hidden">
      <div
        className={clsx(
          "grid grid-cols-[auto_minmax(0,1fr)] items-center border-t-2 bg-radial-[at_70%_55%] to-transparent to-70% pl-4",
          near ? "border-accent from-accent/25" : "border-bad from-bad/25",
        )}
      >
        <div className="py-3">
          <h2 className="font-display text-2xl leading-tight font-bold">{name}</h2>
          <p className="eyebrow mt-0.5 flex items-center gap-2">
            {shipName} {badge}
          </p>
          <dl className="mt-3 grid grid-cols-[auto_auto] justify-start gap-x-3 text-sm">
            {figures.map(({ label, value, icon: Icon, colour }) => (
              <div key={label} className="col-span-2 grid grid-cols-subgrid items-center">
                <dt className="flex items-center gap-1.5 text-muted">
                  <Icon aria-hidden className={clsx("size-3.5", colour)} />
                  {label}
                </dt>
                <dd className="text-right font-display text-base font-bold">{value}</dd>
              </div>
            ))}
          </dl>
        </div>
        <img
          key={ship}
          src={shipPicture(ship, near ? "front" : "rival")}
          alt=""
          className={clsx("h-40 w-full animate-fade-in object-contain lg:h-52", near && "-scale-x-100")}
        />
      </div>
      <div className="space-y-3 border-t border-line p-4">{children}</div>
    </section>
  );
}
