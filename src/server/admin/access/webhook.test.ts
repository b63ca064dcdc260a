import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { createApp, listen } from '../../index.ts';
import { SECRET, startTestServer } from '../../testing/test-server.ts';

const { db, call, tokenOf } = await startTestServer();
const chat = await listen(0, '127.0.0.1');
const onPost = vi.fn();
chat.serve(onPost);
afterAll(() => chat.close());
afterEach(() => {
  onPost.mockReset();
  vi.restoreAllMocks();
});

const urlOf = ({ port }) => `http://127.0.0.1:${port}/hooks/secret`;
const appWith = (accessWebhook) => createApp({ db, identity: { secret: SECRET }, accessWebhook });
const waiting = async () => (await call('admin', 'GET', '/v1/access_requests')).body.results;
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

async function ask(url, user = 'newcomer', app?) {
  const tool = { id: 'quizzes', title: 'Quizzes', permissions: ['tools.quizzes'] };
  const reply = await appWith(url).request('/v1/access_requests', {
    method: 'POST',
    headers: { Authorization: `Bearer ${await tokenOf(user)}` },
    body: JSON.stringify({ tool, app, message: '<!channel> please' }),
  });
  return reply.status;
}

test('the webhook names the app of a request for one', async () => {
  const heard = [];
  onPost.mockImplementation(async (request) => {
    heard.push(await request.json());
    return new Response('ok');
  });
  await ask(urlOf(chat), 'newcomer', 'story-trail');
  await eventually(() => expect(heard).toHaveLength(1));
  expect(heard[0]).toMatchObject({
    text: expect.stringContaining('Quizzes.\nApp: Story Trail\n'),
    event: { app: { id: 'story-trail', display_name: 'Story Trail' } },
  });
});

test('the webhook hears of a request once it is stored, and not of a refused one', async () => {
  const heard = [];
  onPost.mockImplementation(async (request) => {
    heard.push({ body: await request.json(), stored: (await waiting()).length });
    return new Response('ok');
  });
  expect([await ask(urlOf(chat), 'admin'), await ask(urlOf(chat))]).toEqual([409, 200]);
  await eventually(() => expect(heard).toHaveLength(1));
  expect(heard[0]).toMatchObject({
    stored: 1,
    body: {
      text: 'Demo Newcomer asked for access to Quizzes.\n&lt;!channel&gt; please',
      event: { action: 'requested', note: '<!channel> please' },
    },
  });
});

test.each([
  ['it answered 500', () => new Response('', { status: 500 })],
  ['it answered 307', () => Response.redirect(urlOf(chat), 307)],
  [
    'it did not answer in time',
    (timeLimit) => {
      timeLimit.abort(new DOMException('', 'TimeoutError'));
      return new Response('too late');
    },
  ],
])('the request stands when %s', async (cause, answer) => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const timeLimit = new AbortController();
  vi.spyOn(AbortSignal, 'timeout').mockReturnValue(timeLimit.signal);
  onPost.mockImplementation(() => answer(timeLimit));
  expect(await ask(urlOf(chat))).toBe(200);
  await eventually(() =>
    expect(log).toHaveBeenCalledWith(expect.not.stringContaining('secret'), cause),
  );
  expect(await waiting()).toHaveLength(1);
});

test('a webhook that is no web address is refused at the start', () => {
  expect(() => appWith('hooks/secret')).toThrow('must be an http or https URL');
});
