import { createStore, type StoreApi } from "zustand";
import { FLIGHT_SOUNDS, rumble } from "@/lib/audio/flight-sounds";
import { playSound } from "@/lib/audio/synth";
import { shipOf, type ShipId } from "@/lib/engine/combat/ships";
import { at } from "@/lib/engine/core/list";
import { type Arena, type Contact, isWithin, type Visitor } from "@/lib/flight/contacts";
import { Flight, type Frame } from "@/lib/flight/flight";
import { type Controls, CRUISING_SPEED, type Pose } from "@/lib/flight/flight-model";
import { type Hostile, type HostileId, hostileOf } from "@/lib/flight/hostiles";
import { readInstruments, type Readout } from "@/lib/flight/readout";
import { berthOf, GATE, type Landmark, nearestStation, zoneName } from "@/lib/flight/sector";
import { afterVictory, type Conditions, createWorld, type FlightEvent, type World } from "@/lib/flight/world";
import { chart } from "@/lib/progression/career";
import { ownsShip, type Profile } from "@/lib/progression/profile";
import { FIRST_LOGBOOK, readLogbook, writeLogbook, type Logbook } from "@/lib/storage/flight";
import { changeProfile } from "@/lib/storage/profile";

/** Other players. Both lists are read every frame. */
export interface Company {
  visitors(): readonly Visitor[];
  arenas(): readonly Arena[];
  /** The player wants to know what can be done with one of them. */
  onMenu(id: string): void;
}

export interface VoyageState extends Pick<Logbook, "ship" | "deck"> {
  /** The sector moves only while `flying`. `hangar` is the look at one's ships from the pause menu. */
  mode: "flying" | "paused" | "hangar" | "docked";
  profile: Profile;
  readout: Readout;
  /** The hostile that has made contact, until its duel is on screen. */
  engaging: Hostile | null;
  /** Whether a duel is on screen. */
  duelling: boolean;
  /** Whether the ship has entered the Meridian Gate, and the page is about to change. */
  departing: boolean;
  /** The ship on the hangar's turntable, if not the player's own. */
  preview: ShipId | null;
  news: { key: number; title: string; text?: string } | null;
}

const READOUT_SECONDS = 0.2;
const SAVE_SECONDS = 2;
const NEWS_SECONDS = 5;

/** A visit to the sector. What changes every frame is in `frame`, outside React; the rest is in `store`. */
export class Voyage {
  readonly store: StoreApi<VoyageState>;
  private flight: Flight;
  private company: Company | null = null;
  private readonly watchers = new Set<(frame: Frame) => void>();
  private readonly charting = new Set<string>();
  private readonly since = { readout: 0, save: 0, news: 0 };

  constructor(profile: Profile) {
    const saved = readLogbook();
    const { docked, deck, ship: wanted, ...start } = saved ?? FIRST_LOGBOOK;
    const ship = flyable(profile, wanted);
    this.flight = new Flight(createWorld(start, saved ? undefined : 0), this.conditions({ profile, ship }));
    this.store = createStore<VoyageState>(() => ({
      ...{ profile, ship, deck, mode: docked ? "docked" : "flying" },
      ...{ engaging: null, duelling: false, departing: false, preview: null, news: null },
      readout: readInstruments(this.flight.world, this.frame.contacts),
    }));
  }

  get frame(): Frame {
    return this.flight.frame;
  }

  get pose(): Pose {
    return this.frame.pose;
  }

  get moving(): boolean {
    const { mode, engaging, duelling, departing } = this.store.getState();
    return mode === "flying" && !engaging && !duelling && !departing;
  }

  /** Calls back now, and with every frame until the returned function is called. */
  watch(watcher: (frame: Frame) => void): () => void {
    this.watchers.add(watcher);
    watcher(this.frame);
    return () => void this.watchers.delete(watcher);
  }

  run(seconds: number, controls: Controls, calm: boolean): void {
    if (!this.moving) return;
    const events = this.flight.run(seconds, controls, this.conditions(), calm);
    for (const event of events) if (this.moving) this.handle(event);
    for (const chore of ["readout", "save", "news"] as const) this.since[chore] += this.frame.seconds;
    if (this.since.news > NEWS_SECONDS && this.store.getState().news) this.store.setState({ news: null });
    if (events.length > 0 || this.since.readout > READOUT_SECONDS) {
      this.refresh();
      playSound(rumble(this.pose.thrust));
    }
    if (this.since.save > SAVE_SECONDS) this.save();
    for (const watcher of this.watchers) watcher(this.frame);
  }

  setCompany(company: Company | null): void {
    this.company = company;
  }

  setProfile(profile: Profile): void {
    this.store.setState(({ ship }) => ({ profile, ship: flyable(profile, ship) }));
  }

  equip(loadout: Partial<Pick<Logbook, "ship" | "deck">>): void {
    this.store.setState(loadout);
    this.save();
  }

  /** Hands the ship to the autopilot; null stops it. */
  setCourse(course: string | null): void {
    this.flight.world = { ...this.flight.world, course, stopping: course === null };
    if (course) playSound(FLIGHT_SOUNDS.course);
    this.refresh();
  }

  flee(): void {
    this.setCourse(nearestStation(this.pose.position).id);
  }

  /** Docks with, fights or hails a contact, or enters the gate. */
  use(contact: Contact): void {
    if (contact.kind === "station") this.dock();
    else if (contact.kind === "hostile") this.engage(contact.hostile);
    else if (contact.id === GATE) this.depart();
    else if (contact.kind !== "landmark") this.company?.onMenu(contact.id);
  }

  engage(hostile: Hostile): void {
    playSound(FLIGHT_SOUNDS.engage);
    this.store.setState({ engaging: hostile, news: null });
    this.save();
  }

  show(mode: Exclude<VoyageState["mode"], "docked">): void {
    if (this.store.getState().mode === "docked") playSound(FLIGHT_SOUNDS.launch);
    this.store.setState({ mode, preview: null, news: null });
    this.save();
  }

  /** Stops the sector for a duel. Returns the way to go on. */
  standAside(): () => void {
    this.store.setState({ duelling: true, engaging: null, news: null });
    return () => this.store.setState({ duelling: false });
  }

  /** Puts the ship where a duel's result leaves it. */
  afterDuel(result: "won" | "lost" | "drawn", hostile?: HostileId): void {
    const { world } = this.flight;
    if (result !== "lost")
      return this.restart(
        result === "won" && hostile ? afterVictory(world, hostile) : createWorld(world.ship),
      );
    const station = nearestStation(world.ship.position);
    this.restart(createWorld(berthOf(station)));
    this.announce(`Towed to ${station.name}`, "Your ship is repaired, and it cost you nothing.");
  }

  announce(title: string, text?: string): void {
    this.since.news = 0;
    this.store.setState(({ news }) => ({ news: { key: (news?.key ?? 0) + 1, title, text } }));
  }

  save(): void {
    const { mode, ship, deck } = this.store.getState();
    const { position, yaw } = this.flight.world.ship;
    this.since.save = 0;
    writeLogbook({ position, yaw, docked: mode === "docked", ship, deck });
  }

  private dock(): void {
    playSound(FLIGHT_SOUNDS.dock);
    this.store.setState({ mode: "docked", news: null });
    this.restart(createWorld(berthOf(nearestStation(this.pose.position)), 0));
  }

  private depart(): void {
    playSound(FLIGHT_SOUNDS.engage);
    this.store.setState({ departing: true });
    this.save();
  }

  private restart(world: World): void {
    this.flight = new Flight(world, this.conditions());
    this.refresh();
    this.save();
  }

  private conditions(
    { profile, ship }: Pick<VoyageState, "profile" | "ship"> = this.store.getState(),
  ): Conditions {
    return {
      beaten: profile.beaten,
      cruisingSpeed: (CRUISING_SPEED * shipOf(ship).speed) / 100,
      visitors: this.company?.visitors() ?? [],
      arenas: this.company?.arenas() ?? [],
    };
  }

  private handle(event: FlightEvent): void {
    if (event.type === "arrived") {
      const { contact } = event;
      if (contact.kind === "station" || contact.kind === "hostile") this.use(contact);
      else this.announce(`Arrived at ${contact.name}`);
    } else if (event.type === "caught") {
      this.engage(hostileOf(event.hostile));
    } else {
      playSound(FLIGHT_SOUNDS[event.type]);
      if (event.type === "escaped") this.announce(`You shook off ${hostileOf(event.hostile).name}`);
    }
  }

  private refresh(): void {
    const { readout: last, profile } = this.store.getState();
    const readout = readInstruments(this.flight.world, this.frame.contacts, last.zone);
    this.since.readout = 0;
    this.store.setState({ readout });
    if (readout.zone !== last.zone) this.announce(`Entering ${zoneName(readout.zone)}`);
    for (const contact of this.frame.contacts) {
      const isNew = contact.kind === "landmark" && !profile.charted.includes(contact.id);
      if (isNew && isWithin(this.flight.world.ship.position, contact)) void this.chart(contact.landmark);
    }
  }

  private async chart({ id, name, story }: Landmark): Promise<void> {
    if (this.charting.has(id)) return;
    this.charting.add(id);
    const charted = await changeProfile((profile) => chart(profile, id));
    if (!charted.ok) return;
    playSound(FLIGHT_SOUNDS.charted);
    this.announce(`${name} charted`, `${story} +${charted.value.credits} credits.`);
  }
}

/** An imported save may lack the ship that was last flown. */
function flyable(profile: Profile, ship: ShipId): ShipId {
  return ownsShip(profile, ship) ? ship : at(profile.ships, 0);
}
