import { count } from './trial.ts';

/** What befalls a request, and how often. The rest are answered. */
const FAULTS = ['lost request', 'late request', 'lost reply', '500 before', '500 after'];
const SHARE_OF_EACH = 0.04;

/** Holds every request and reply until `deliverOne` picks it, so that they come in any order. */
export function createFaultyNetwork(server, random) {
  const waiting = [];
  const network = { isHealthy: false, tally: {}, fetch, deliverOne, size: () => waiting.length };

  function fetch(path, { method, headers, body }) {
    const fate =
      (!network.isHealthy && FAULTS[Math.floor(random.next() / SHARE_OF_EACH)]) || 'answered';
    count(network.tally, fate);

    return new Promise((resolve, reject) => {
      const lose = () => reject(new TypeError('Failed to fetch'));
      const fail = () => resolve(new Response('', { status: 500 }));
      const arrive = (answer) => async () => {
        const reply = await server(path, { method, headers, body });
        waiting.push(() => answer(reply));
      };
      const linger = () => waiting.push(random.chance(0.97) ? linger : arrive(() => {}));
      const deliveries = {
        answered: [arrive(resolve)],
        'lost request': [lose],
        // The tab gives up, and perhaps sends again, while the first request is still on its way.
        'late request': [lose, linger],
        'lost reply': [arrive(lose)],
        '500 before': [fail],
        '500 after': [arrive(fail)],
      };
      waiting.push(...deliveries[fate]);
    });
  }

  async function deliverOne() {
    await waiting.splice(random.below(waiting.length), 1)[0]?.();
  }
  return network;
}
