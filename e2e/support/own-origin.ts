import { listen } from '../../src/server/http/listen.ts';

/**
 * Serves an app on a port of one test's own. A page saves as it closes, and that request may come at
 * any time, so `seal` refuses all further ones and resolves once those that had begun are answered.
 * The port stays taken until `close`, so that no later test can be given it.
 */
export async function openOwnOrigin(answer) {
  const listener = await listen(0, '127.0.0.1', 0);
  const running = new Set();
  let isSealed = false;

  listener.serve(async (request, bindings) => {
    // The whole body comes first, since a sender that has gone away may never finish it.
    const body = request.body && (await request.arrayBuffer());
    if (isSealed) return new Response('The test has ended.', { status: 410 });

    const { url, method, headers, signal } = request;
    const reply = answer(new Request(url, { method, headers, signal, body }), bindings);
    running.add(reply);
    try {
      return await reply;
    } finally {
      running.delete(reply);
    }
  });

  return {
    url: `http://127.0.0.1:${listener.port}`,
    close: listener.close,
    async seal() {
      isSealed = true;
      await Promise.allSettled(running);
    },
  };
}
