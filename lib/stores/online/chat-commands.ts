import { useAccount } from "./account";
import { named, type AnyCommons } from "./commons";
import { setMuted, useOnlineMemory } from "./memory";
import type { AnyRoom } from "./room";

export function isCommons(room: AnyRoom): room is AnyCommons {
  return "people" in room;
}

/** Says a line, or runs the command in it. Resolves to whether the line may be cleared. */
export async function enterLine(room: AnyRoom, line: string): Promise<boolean> {
  if (!line.trim().startsWith("/")) return room.say(line);
  const [command = "", name = ""] = line.trim().split(/\s+/);
  const complaint = await run(room, command.toLowerCase(), name.replace(/^@/, ""));
  if (complaint) room.write(complaint);
  return !complaint;
}

async function run(room: AnyRoom, command: string, name: string): Promise<string | null> {
  if (name && command === "/duel" && isCommons(room)) {
    await room.challenge(name, true);
    return null;
  }
  if (!name || (command !== "/mute" && command !== "/unmute")) {
    return `Try ${isCommons(room) ? "/duel name, " : ""}/mute name or /unmute name.`;
  }
  const mute = command === "/mute";
  const speakers = room.chat.getState().lines.flatMap(({ from }) => from ?? []);
  const present = isCommons(room) ? room.people.getState().pilots : [];
  const pilot = named(mute ? [...present, ...speakers] : useOnlineMemory.getState().muted, name);
  if (!pilot) return mute ? `Nobody here is called ${name}.` : `You haven't muted ${name}.`;
  if (pilot.id === useAccount.getState().account?.id) return "You can't mute yourself.";
  setMuted(pilot, mute);
  room.write(mute ? `${pilot.name} is muted. /unmute ${pilot.name} undoes it.` : `${pilot.name} is unmuted.`);
  return null;
}
