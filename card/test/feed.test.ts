import type { Connection } from "home-assistant-js-websocket";
import { beforeEach, expect, test, vi } from "vitest";
import { follow } from "../src/feed";
import type { Payload } from "../src/payload";

const RUNNING = { state: "running", name: "Garden" } as Payload;

class FakeConnection extends EventTarget {
  connected = true;
  refusing = false;
  entries: object[] = [{ entry_id: "garden", disabled_by: null }];
  readonly open = new Set<(payload: Payload) => void>();

  async subscribeMessage(receive: (payload: Payload) => void) {
    if (this.refusing) throw new Error("unknown_command");
    this.open.add(receive);
    return async () => void this.open.delete(receive);
  }

  async sendMessagePromise() {
    return this.entries;
  }

  send(payload: Payload): void {
    for (const receive of this.open) receive(payload);
  }

  reconnect(): void {
    this.open.clear();
    this.dispatchEvent(new Event("disconnected"));
    this.dispatchEvent(new Event("ready"));
  }
}

let connection: FakeConnection;
let states: string[];
const listen = () =>
  follow(connection as unknown as Connection, "garden", ({ state }) => states.push(state));

beforeEach(() => {
  vi.useFakeTimers();
  connection = new FakeConnection();
  states = [];
});

test("cards share a subscription, which ends with the last of them", async () => {
  const first = listen();
  await vi.runAllTimersAsync();
  connection.send(RUNNING);
  const second = listen();
  expect(states).toEqual(["running", "running"]);
  first();
  expect(connection.open.size).toBe(1);
  second();
  expect(connection.open.size).toBe(0);
});

test("a card that leaves before the answer leaves no subscription", async () => {
  listen()();
  await vi.runAllTimersAsync();
  expect(connection.open.size).toBe(0);
});

test("after a restart it keeps trying until the integration is there", async () => {
  listen();
  connection.send(RUNNING);
  connection.refusing = true;
  connection.reconnect();
  await vi.advanceTimersByTimeAsync(20_000);
  expect(states.at(-1)).toBe("starting");
  connection.refusing = false;
  await vi.runAllTimersAsync();
  connection.send(RUNNING);
  expect([connection.open.size, states.at(-1)]).toEqual([1, "running"]);
});

test("a quick reload does not blank the card", async () => {
  listen();
  for (const payload of [RUNNING, { state: "starting" } as const, RUNNING])
    connection.send(payload);
  await vi.runAllTimersAsync();
  expect(states).toEqual(["running", "running"]);
});

test.each([
  [[{ entry_id: "garden", disabled_by: "user" }], "disabled"],
  [[], "missing"],
])("with no integration and the entries %o, the place is %s", async (entries, state) => {
  Object.assign(connection, { refusing: true, entries });
  listen();
  await vi.advanceTimersByTimeAsync(100);
  expect(states).toEqual([state]);
});
