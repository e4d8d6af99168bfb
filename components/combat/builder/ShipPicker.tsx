import { Lock } from "lucide-react";
import type { ReactElement } from "react";
import { LeaderPicker } from "@/components/decks/LeaderPicker";
import { shipPicture } from "@/components/space/pictures";
import { SHIPS, type ShipId } from "@/lib/engine/combat/ships";
import { ownsShip, type Profile } from "@/lib/progression/profile";

interface ShipPickerProps {
  ship: ShipId;
  profile: Profile;
  onChange: (ship: ShipId) => void;
}

export function ShipPicker({ ship, profile, onChange }: ShipPickerProps): ReactElement {
  const options = SHIPS.map(({ id, name, style }) => {
    const owned = ownsShip(profile, id);
    const picture = (
      <>
        <img src={shipPicture(id)} alt="" className="h-10 w-14 object-contain" />
        {!owned && <Lock className="absolute top-1 right-1 size-3 text-warn" />}
      </>
    );
    return { id, name, picture, hint: owned ? style : `${style} You don't own it yet.` };
  });
  return <LeaderPicker label="Ship" value={ship} options={options} onChange={onChange} />;
}
