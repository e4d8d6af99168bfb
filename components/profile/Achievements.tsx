import clsx from "clsx";
import type { ReactElement } from "react";
import { Medal } from "@/components/game/Medal";
import { ACHIEVEMENT_GROUPS, type AchievementGroup } from "@/lib/progression/achievements";
import { useNewlyEarned, type Progress } from "@/lib/stores/progress";
import { Shelf } from "./Shelf";

const TITLES: Record<AchievementGroup, string> = {
  duel: "Card Combat",
  table: "Quantum Resonance",
  expedition: "Expedition",
  ascent: "Ascent",
  career: "Career",
};

export function Achievements({ progress: { achievements } }: { progress: Progress }): ReactElement {
  const fresh = useNewlyEarned(achievements, "profile");
  return (
    <div>
      {ACHIEVEMENT_GROUPS.map((group) => {
        const members = achievements.filter((achievement) => achievement.group === group);
        const have = members.filter(({ earned }) => earned).length;
        return (
          <Shelf
            key={group}
            title={TITLES[group]}
            have={have}
            of={members.length}
            className="sm:grid-cols-2 lg:grid-cols-3"
          >
            {members.map((achievement) => (
              <li
                key={achievement.id}
                className={clsx(
                  "panel grid items-center p-2.5 pr-4",
                  achievement.earned && "border-warn/40 bg-[linear-gradient(100deg,#ffc24726,#0b1123e0_55%)]",
                )}
              >
                <Medal achievement={achievement} isNew={fresh.includes(achievement)} />
              </li>
            ))}
          </Shelf>
        );
      })}
    </div>
  );
}
