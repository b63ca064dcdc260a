const CHANNEL = 'acetate:tabs';
const ROLL_CALL_MS = 400;

export interface OpenTabs {
  list(): Promise<string[]>;
  /** Stops counting this tab as open. */
  leave(): void;
}

/** Counts `tab` among the open tabs of this origin, until it leaves, closes or crashes. */
export function joinOpenTabs(tab: string): OpenTabs {
  return navigator.locks ? byLock(tab) : byRollCall(tab);
}

/** The browser itself drops a lock when its tab goes, and keeps it while the tab is only asleep. */
function byLock(tab: string): OpenTabs {
  const prefix = `${CHANNEL}:`;
  let leave = () => {};
  const held = new Promise<void>((resolve) => {
    leave = resolve;
  });
  navigator.locks.request(prefix + tab, () => held);

  async function list() {
    const { held = [], pending = [] } = await navigator.locks.query();
    return [...held, ...pending].flatMap(({ name }) =>
      name?.startsWith(prefix) ? name.slice(prefix.length) : [],
    );
  }
  return { list, leave };
}

/** Plain HTTP pages have no locks. A tab that misses the call has its steps sent twice, harmlessly. */
function byRollCall(tab: string): OpenTabs {
  const channel = new BroadcastChannel(CHANNEL);
  let answers: string[] = [];
  channel.onmessage = ({ data }) => (data === null ? channel.postMessage(tab) : answers.push(data));

  async function list() {
    answers = [];
    channel.postMessage(null);
    await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
    return answers;
  }
  return { list, leave: () => channel.close() };
}
