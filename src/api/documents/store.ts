import {
  type Asset,
  COMPONENT_SUBTYPE,
  type JsonObject,
  newAsset,
  OUTLET_SUBTYPE,
  PAGE_TYPE,
  SECTION_TYPE,
} from '../../model/index.ts';
import { ApiError } from '../api-error.ts';
import type { DocumentOptions } from '../client-options.ts';
import { readReply, type Transport } from '../transport.ts';

/** Far more than one tab can have in flight while others save. */
const RECENT_STEPS = 500;

/** Input fields that no document has, to carry the conditions of a save. */
const CONDITIONS = { 'if match': 'If-Match', 'if none match': 'If-None-Match' };

export interface DocumentBackend extends DocumentOptions {
  transport: Transport;
  app?: string;
}

export interface StoredDocument {
  /** As the backend has it, unknown keys and all. */
  raw: JsonObject;
  asset: Asset;
  /** The ids of the last steps that changed it, so that a resend can be told. */
  steps: string[];
}

const pathOf = ({ path }: DocumentBackend, id: string) =>
  path.replace('{id}', encodeURIComponent(id));

/** The documents that exist among `ids`. */
export async function readDocuments(
  backend: DocumentBackend,
  ids: readonly string[],
): Promise<StoredDocument[]> {
  const reads = [...new Set(ids)].map(async (id) => {
    const response = await backend.transport.send({ method: 'GET', path: pathOf(backend, id) }, {});
    if (response.status === 404) return [];
    const raw = await readReply(response);
    if (!raw) throw new ApiError(502, `The document "${id}" is not a JSON object.`);
    return toDocument(backend, id, raw);
  });
  return (await Promise.all(reads)).flat();
}

/** Saves over `before`, or creates. Answers undefined if someone else has saved since it was read. */
export async function saveDocument(
  backend: DocumentBackend,
  before: StoredDocument | undefined,
  asset: Asset,
  steps: string[],
): Promise<StoredDocument | undefined> {
  const { id, title, product_id } = asset;
  const edited = (['tree', 'section_ids', 'extended_data'] as const).filter((key) =>
    before ? asset[key] !== before.asset[key] : key === 'tree',
  );
  const raw: JsonObject = {
    ...(before?.raw ?? { id, title, product_id }),
    ...Object.fromEntries(edited.map((key) => [key, asset[key]])),
    recent_step_ids: [...(before?.steps ?? []), ...steps].slice(
      -Math.max(RECENT_STEPS, steps.length),
    ),
  };
  const version = before?.raw.version;
  const condition = before
    ? { 'if match': version === undefined ? undefined : `"${version}"` }
    : { 'if none match': '*' };

  const address = {
    method: backend.method ?? 'PUT',
    path: pathOf(backend, id),
    headers: CONDITIONS,
  };
  const response = await backend.transport.send(address, { ...raw, ...condition });
  if (response.status === 409 || response.status === 412) return undefined;
  const reply = await readReply(response);
  return toDocument(backend, id, { ...raw, version: reply?.version ?? version });
}

/** A document with a `tree` is a section, and any other a page. What it lacks gets a default. */
function toDocument({ app = 'app' }: DocumentBackend, id: string, raw: JsonObject): StoredDocument {
  const { type, subtype, recent_step_ids, version, ...fields } = raw as Partial<Asset> & JsonObject;
  const isSection = type?.name ? type.name === SECTION_TYPE : raw.tree !== undefined;
  const kind = isSection
    ? { type: SECTION_TYPE, subtype: raw.tree ? COMPONENT_SUBTYPE : OUTLET_SUBTYPE }
    : { type: type?.name ?? PAGE_TYPE, subtype: 'Page' };
  const asset = newAsset({
    title: id,
    product_id: app,
    ...fields,
    id,
    type: kind.type,
    subtype: subtype?.name ?? kind.subtype,
    // To the editor, version 0 is a section that the backend does not have yet.
    version: Math.max(Number(version) || 0, 1),
  });
  const steps = Array.isArray(recent_step_ids) ? recent_step_ids.map(String) : [];
  return { raw, asset, steps };
}
