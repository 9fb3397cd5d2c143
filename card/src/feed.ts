/** One subscription for each place and one for the whole home, shared by their cards. */

import type { Connection } from "home-assistant-js-websocket";
import { DOMAIN } from "./config";
import { type ConfigEntry, placesOf } from "./hass";
import type { Absence, Payload } from "./payload";

type Listener = (payload: Payload) => void;
/** A place's ID, or none for the whole home. */
type Subject = string | undefined;

const RETRY_MS = 3000;
/** A reload that is over within this time leaves the chart standing. */
const GRACE_MS = 5000;

const feeds = new WeakMap<Connection, Map<Subject, Feed>>();

/** Call `listener` with a place's data, now and on each change, until the result is called. */
export function follow(connection: Connection, place: Subject, listener: Listener): () => void {
  const open = feeds.get(connection) ?? new Map<Subject, Feed>();
  const feed = open.get(place) ?? new Feed(connection, place);
  feeds.set(connection, open.set(place, feed));
  feed.listeners.add(listener);
  if (feed.latest) listener(feed.latest);
  return () => {
    feed.listeners.delete(listener);
    if (!feed.listeners.size) {
      open.delete(place);
      feed.close();
    }
  };
}

/**
 * The connection's own resubscribing gives up at the first error, and after a restart it comes
 * before the integration has registered its command. So the feed resubscribes by itself.
 */
class Feed {
  readonly listeners = new Set<Listener>();
  latest?: Payload;
  private attempt = 0;
  private unsubscribe?: () => Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  private grace?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly connection: Connection,
    private readonly place: Subject,
  ) {
    connection.addEventListener("ready", this.subscribe);
    connection.addEventListener("disconnected", this.forget);
    if (connection.connected) void this.subscribe();
  }

  close(): void {
    this.connection.removeEventListener("ready", this.subscribe);
    this.connection.removeEventListener("disconnected", this.forget);
    this.unsubscribe?.().catch(alreadyGone);
    this.forget();
    clearTimeout(this.grace);
  }

  /** A subscription dies with its socket, and the next socket gives its number to another. */
  private readonly forget = (): void => {
    this.attempt++;
    this.unsubscribe = undefined;
    clearTimeout(this.retry);
  };

  private readonly subscribe = async (): Promise<void> => {
    const attempt = ++this.attempt;
    try {
      const unsubscribe = await this.connection.subscribeMessage(
        this.receive,
        { type: `${DOMAIN}/subscribe`, place: this.place },
        { resubscribe: false },
      );
      if (attempt === this.attempt) this.unsubscribe = unsubscribe;
      else unsubscribe().catch(alreadyGone);
    } catch {
      const absence = await this.whyAbsent();
      if (attempt !== this.attempt) return;
      this.receive(absence);
      this.retry = setTimeout(this.subscribe, RETRY_MS);
    }
  };

  /** The integration is either not set up yet, or never will be, since no place is enabled. */
  private async whyAbsent(): Promise<Payload> {
    const entries = await placesOf(this.connection).catch(() => undefined);
    if (!entries) return { state: "starting" };
    if (!this.place) return { state: "home", places: entries.map(absenceOf) };
    const entry = entries.find(({ entry_id }) => entry_id === this.place);
    return entry ? absenceOf(entry) : { state: "missing" };
  }

  private readonly receive = (payload: Payload): void => {
    if (payload.state === "starting" && this.latest?.state === "running") {
      this.grace ??= setTimeout(() => this.publish(payload), GRACE_MS);
    } else {
      this.publish(payload);
    }
  };

  private publish(payload: Payload): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    this.latest = payload;
    for (const listener of this.listeners) listener(payload);
  }
}

function absenceOf({ disabled_by, title }: ConfigEntry): Absence {
  return { state: disabled_by ? "disabled" : "starting", name: title };
}

/** Unsubscribing fails only when the socket has closed, which ends the subscription too. */
function alreadyGone(): void {}
