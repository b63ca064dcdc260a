import { createClient } from '../../api/index.ts';
import { indexAssets, locate, newId, readPath } from '../../model/index.ts';

export const APP = 'brightpath';

/** For a test server: its staff, each working live or in a draft through the overlay's own client. */
export function drafting({ app, call, tokenOf }) {
  function as(user, draftId?) {
    const client = createClient({
      app: APP,
      getToken: () => tokenOf(user),
      fetch: (url, init) => app.request(url, init),
    });
    client.enterDraft(draftId);
    const asset = async (id) => (await client.call('readAssets', { ids: [id] })).assets[0];
    const save = (...edits) =>
      client.call('saveEdits', { steps: [{ id: newId(), label: '', edits }] });
    const node = async (section, id) => locate((await asset(section)).tree, id)?.node;
    return {
      call: client.call,
      asset,
      node,
      save,
      /** Saves the edits that `build` makes from the assets with these ids. */
      async edit(ids, build) {
        return save(
          ...[build(indexAssets((await client.call('readAssets', { ids })).assets))].flat(),
        );
      },
      /** Sets a value of the node at `[section, node, ...path]`. */
      async write([section, id, ...path], to) {
        const from = readPath(await node(section, id), path);
        return save({ op: 'set', asset: section, node: id, path, from, to });
      },
    };
  }

  const read = (id) => as('admin').call('readDraft', { id });
  /** Calls one of a draft's steps, with its latest revision. */
  const step = async (user, name, id, input = {}) =>
    as(user).call(name, { id, revision: (await read(id)).draft.revision, ...input });

  return {
    as,
    read,
    step,
    /** A new draft's id, and its maker working in it. */
    async start(user = 'editor', title = 'Next term') {
      const { id } = (await as(user).call('createDraft', { title })).draft;
      return { id, ...as(user, id) };
    },
    publish: (id, user = 'admin') => step(user, 'publishDraft', id),
    previewToken: async (id) =>
      (await as('admin').call('createPreviewLink', { id, expires_at: '2999-01-01T00:00:00Z' }))
        .token,
    pupil: (path, more = '') => call(undefined, 'GET', `/v1/composed_page?path=${path}${more}`),
    async requireReview() {
      const { config } = (await as('admin').call('readAppConfig', { id: APP })).app_config;
      await as('admin').call('saveAppConfig', {
        id: APP,
        config: { ...config, 'require-review': true },
      });
    },
  };
}

/** The status and message with which a call is refused. */
export const refusal = (promise) =>
  promise.then(
    () => 'not refused',
    ({ status, message }) => `${status} ${message}`,
  );
