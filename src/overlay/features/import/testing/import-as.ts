import { contentComponents } from '../../../../../mocks/app/catalogue/content.ts';
import { importFiles } from '../import-files.ts';

/** Imports into the demo's app as the panel does, through a client and without a browser. */
export async function importAs(client, files, options = {}) {
  const { assets } = await client.call('readAssets', { ids: ['fractions'] });
  return importFiles(files, {
    client,
    catalogue: new Map(contentComponents.map((definition) => [definition.id, definition])),
    app: { id: assets[0].product_id, sur_id: 'sur-brightpath' },
    subtypeId: assets[0].subtype.id,
    mediaGroupIds: ['brightpath-core'],
    needsDraft: true,
    async upload(pictures, { draft, onItem }) {
      const outcomes = new Map();
      for (const file of pictures) {
        const reply = await client.call('uploadMedia', { file }, { draft }).catch((error) => error);
        if (reply.asset) onItem(reply.asset);
        outcomes.set(file, reply.asset?.id ?? reply);
      }
      return outcomes;
    },
    ...options,
  });
}
