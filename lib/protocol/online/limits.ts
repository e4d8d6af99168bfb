/** The server's limits on size, number and rate. */
export const LIMITS = {
  /** One socket message, or one request body. */
  messageBytes: 4096,
  messagesPerSecond: 30,
  chatLength: 200,
  chatsPerTenSeconds: 5,
  requestsPerMinute: 240,
  /** Counted for each IP address. */
  signInsPerMinute: 30,
  /** Open sockets of one account. */
  roomsPerAccount: 8,
  unfinishedGames: 10,
  actionsPerGame: 5000,
  pilotsPerSector: 24,
  spectatorsPerGame: 50,
  nameLength: { min: 3, max: 20 },
  passwordLength: { min: 8, max: 128 },
  blocksPerAccount: 200,
  /** Made by one pilot, and not yet closed by the host. */
  openReports: 20,
  /** The one request that may be larger than `messageBytes`. The pilots' runs have about 120 actions in 15 KB. */
  dailyBytes: 131_072,
  dailyActions: 1500,
  /** By one account, and from one address. */
  dailyPostsPerMinute: { account: 6, address: 30 },
  /** Posts that one process is checking, or has yet to. */
  dailyPostsWaiting: 16,
} as const;

/** In milliseconds. */
export const TIMES = {
  turn: 75_000,
  /** Added to a turn for each event that its player must first watch, up to `mostAllowance`. */
  allowancePerEvent: 1_200,
  mostAllowance: 30_000,
  /** How long, in one game, each player's clock may stand still while they are disconnected. */
  grace: 60_000,
  /** After this long away from a game with no clock, a player can be dropped. */
  away: 120_000,
  /** To build or sideboard in a timed Dual Tesseract match. */
  deckBuilding: 180_000,
  challenge: 30_000,
  /** The time that both players of a ranked game have to sit down. */
  seating: 45_000,
  /** How long a game with no clock waits for its next move. */
  friendlyHold: 24 * 60 * 60_000,
  /** Between two `poses` messages. Send `move` no more often. */
  poseTick: 100,
  /** Between two checks that every socket's session still stands. */
  sessionCheck: 5000,
  /** How long a game that was called off before its start is kept. */
  keepUnstartedGame: 7 * 24 * 60 * 60_000,
  /** How long a guest who never played is kept after their last visit. */
  keepIdleGuest: 30 * 24 * 60 * 60_000,
  keepDailyResult: 90 * 24 * 60 * 60_000,
  /** The most that the server spends on finding a day's seed, and on playing one posted run again. */
  dailySearch: 180_000,
  dailyCheck: 20_000,
} as const;

export const TIMEOUTS_TO_FORFEIT = 3;

/** The first ranked game that a pilot leaves to be called off is free. Each further one adds a wait before queueing. */
export const NO_SHOWS = { rememberedMs: 60 * 60_000, waitMs: 60_000, longestWaitMs: 5 * 60_000 } as const;
