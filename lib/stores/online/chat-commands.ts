import { useAccount } from "./account";
import { blockedPilots, setBlocked } from "./blocks";
import { findByName, type AnyMeetingRoom } from "./meeting-room";
import type { AnyRoom } from "./room";

/** Resolves to an error message, or to null if it was done. `verb` is the command as typed. */
type Command = (room: AnyRoom, name: string, verb: string) => Promise<string | null>;

export function isMeetingRoom(room: AnyRoom): room is AnyMeetingRoom {
  return "people" in room;
}

const block: Command = async (room, name, verb) => {
  const speakers = room.chat.getState().lines.flatMap(({ from }) => from ?? []);
  const pilot = findByName([...room.present(), ...speakers], name);
  if (!pilot) return `Nobody here is called ${name}.`;
  if (pilot.id === useAccount.getState().account?.id) return `You can't ${verb} yourself.`;
  room.write(await setBlocked(pilot, true));
  return null;
};

const unblock: Command = async (room, name, verb) => {
  const pilot = findByName(blockedPilots(), name);
  if (!pilot) return `You haven't ${verb === "unmute" ? "muted" : "blocked"} ${name}.`;
  room.write(await setBlocked(pilot, false));
  return null;
};

const COMMANDS = new Map([
  ["block", block],
  ["mute", block],
  ["unblock", unblock],
  ["unmute", unblock],
]);

/** Says a line, or runs the command in it. Resolves to whether the line may be cleared. */
export async function enterLine(room: AnyRoom, line: string): Promise<boolean> {
  if (!line.trim().startsWith("/")) return room.say(line);
  const [verb = "", name = ""] = line.trim().slice(1).split(/\s+/);
  const error = await run(room, verb.toLowerCase(), name.replace(/^@/, ""));
  if (error) room.write(error);
  return !error;
}

async function run(room: AnyRoom, verb: string, name: string): Promise<string | null> {
  if (name && verb === "duel" && isMeetingRoom(room)) {
    await room.challenge(name, true);
    return null;
  }
  const command = COMMANDS.get(verb);
  if (name && command) return command(room, name, verb);
  return `Try ${isMeetingRoom(room) ? "/duel name, " : ""}/block name or /unblock name.`;
}
