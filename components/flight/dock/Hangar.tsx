import { Check, Coins } from "lucide-react";
import type { ReactElement } from "react";
import { shipPicture } from "@/components/space/pictures";
import { Meter } from "@/components/ui/Meter";
import { OnceButton } from "@/components/ui/OnceButton";
import { FLIGHT_SOUNDS } from "@/lib/audio/flight-sounds";
import { playSound } from "@/lib/audio/synth";
import { type Ship, shipOf, SHIPS } from "@/lib/engine/combat/ships";
import { ownsShip } from "@/lib/progression/profile";
import { shipPrice, shortfall } from "@/lib/progression/shop";
import { purchaseShip } from "@/lib/stores/collection";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";

const FIGURES = [
  { label: "Hull", field: "hull", colour: "var(--color-hull)" },
  { label: "Shield", field: "shield", colour: "var(--color-shield)" },
  { label: "Energy", field: "energyPerTurn", colour: "var(--color-energy)" },
  { label: "Hand", field: "handSize", colour: "var(--color-muted)" },
  { label: "Speed", field: "speed", colour: "var(--color-good)" },
] as const;

export function Hangar({ selling }: { selling: boolean }): ReactElement {
  const voyage = useVoyage();
  const profile = useVoyageState((state) => state.profile);
  const flown = shipOf(useVoyageState((state) => state.ship));
  const shown = shipOf(useVoyageState((state) => state.preview ?? state.ship));
  return (
    <div className="space-y-3">
      <fieldset className="grid min-w-0 grid-cols-5 gap-1.5">
        <legend className="sr-only">Ship</legend>
        {SHIPS.map(({ id, name }) => (
          <label
            key={id}
            className="relative rounded-lg border border-line bg-deep pb-1 text-center text-xs transition hover:border-faint has-checked:border-accent has-checked:bg-accent/12 has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name="ship"
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={id === shown.id}
              onChange={() => voyage.store.setState({ preview: id })}
            />
            <img src={shipPicture(id)} alt="" className="aspect-4/3 w-full object-contain short:max-h-9" />
            <span className="block font-display text-sm font-semibold">{name}</span>
            {ownsShip(profile, id) ? (
              <span className="text-good">{id === flown.id ? "Flying" : "Owned"}</span>
            ) : (
              <span className="text-warn">{shipPrice(id)} cr</span>
            )}
          </label>
        ))}
      </fieldset>
      <div className="flex items-start justify-between gap-3 px-1">
        <div>
          <h3 className="font-display text-xl font-bold">{shown.name}</h3>
          <p className="text-sm text-muted">{shown.style}</p>
        </div>
        <Offer ship={shown} isFlown={shown.id === flown.id} selling={selling} />
      </div>
      <dl className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 gap-y-2 px-1 text-sm">
        {FIGURES.map(({ label, field, colour }) => {
          const change = shown[field] - flown[field];
          return (
            <div key={label} className="col-span-3 grid grid-cols-subgrid items-center">
              <dt className="text-muted">{label}</dt>
              <dd>
                <Meter
                  label={label}
                  value={shown[field]}
                  max={Math.max(...SHIPS.map((ship) => ship[field]))}
                  colour={colour}
                />
              </dd>
              <dd className="flex w-17 justify-between font-display font-semibold">
                {shown[field]}
                {change !== 0 && (
                  <span className={change > 0 ? "text-good" : "text-bad"}>
                    {change > 0 ? `+${change}` : `−${-change}`}
                  </span>
                )}
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}

function Offer({ ship, isFlown, selling }: { ship: Ship; isFlown: boolean; selling: boolean }): ReactElement {
  const voyage = useVoyage();
  const profile = useVoyageState((state) => state.profile);
  const owned = ownsShip(profile, ship.id);
  const price = shipPrice(ship.id);
  const obstacle = owned ? null : selling ? shortfall(profile, price) : "Dock at a station to buy it.";

  async function take(): Promise<void> {
    if (!owned && !(await purchaseShip(ship.id))) return;
    playSound(owned ? FLIGHT_SOUNDS.course : FLIGHT_SOUNDS.charted);
    voyage.equip({ ship: ship.id });
  }

  return (
    <div className="flex w-36 shrink-0 flex-col gap-1 text-center">
      <OnceButton icon={owned ? Check : Coins} disabled={isFlown || obstacle !== null} onPress={take}>
        {isFlown ? "Flying" : owned ? "Fly this ship" : `Buy for ${price}`}
      </OnceButton>
      <p className="min-h-8 text-xs text-muted">{obstacle}</p>
    </div>
  );
}
