// The player's clock, for page_today and page_seconds in c/page.h.

const DAY_MS = 86_400_000;

export interface Clock {
  /** The local date, in days since 1970. */
  readonly today: number;
  readonly seconds: number;
}

export function readClock(): Clock {
  const now = new Date();
  return {
    today: Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS,
    seconds: Math.floor(now.getTime() / 1000),
  };
}
