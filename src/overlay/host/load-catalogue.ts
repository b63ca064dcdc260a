import { type Catalogue, type ComponentDefinition, isObject } from '../../model/index.ts';
import type { HostOptions } from './contract.ts';

/** The host's component definitions by id. Rejects with a message that names what is wrong. */
export async function loadCatalogue(
  source: NonNullable<HostOptions['catalogue']>,
): Promise<Catalogue> {
  const list: unknown = typeof source === 'string' ? await fetchJson(source) : await source();
  if (!Array.isArray(list))
    throw new Error('The catalogue must be a list of component definitions.');

  return new Map(
    list.map((entry, index) => {
      if (!isObject(entry) || typeof entry.id !== 'string') {
        throw new Error(`Entry ${index + 1} of the catalogue has no id.`);
      }
      const definition = { title: entry.id, category: 'Other', ...entry } as ComponentDefinition;
      return [entry.id, definition];
    }),
  );
}

async function fetchJson(url: string): Promise<unknown> {
  const response = await fetch(url).catch(() => undefined);
  if (!response) throw new Error(`The catalogue at ${url} could not be reached.`);
  if (!response.ok) throw new Error(`The catalogue at ${url} answered ${response.status}.`);
  return response.json().catch(() => {
    throw new Error(`The catalogue at ${url} is not JSON.`);
  });
}
