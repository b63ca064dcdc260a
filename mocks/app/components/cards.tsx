import { isObject, type Json, plainTextOf, readPath } from 'acetate-editor/model';
import { type NodeProps, Slot, Text, useScopeStatus } from 'acetate-editor/react';
import { safeHref } from './safe-href.ts';

export function Card({ attributes, settings }: NodeProps<{ href: string; cover: string }>) {
  const href = safeHref(settings.href);
  const title = <Text name="title" />;
  return (
    <article {...attributes} className="card">
      <Cover name={settings.cover} />
      <div className="card-body">
        <h3>{href ? <a href={href}>{title}</a> : title}</h3>
        <Text name="body" as="p" />
        <Slot name="content" />
      </div>
    </article>
  );
}

interface CardGridSettings {
  /** Bound to a scope that lists assets. */
  items: Json;
  except: string;
  columns: number;
  limit: number;
  covers: boolean;
}

export function CardGrid({ attributes, settings }: NodeProps<CardGridSettings>) {
  const { items, except, columns = 3, limit, covers = true } = settings;
  const listed = Array.isArray(items) ? items.filter(isObject) : [];
  const assets = listed.filter((asset) => asset.id !== except).slice(0, limit);
  const status = useScopeStatus();
  const style = { ...attributes.style, '--count': columns };

  return (
    <div {...attributes} className="columns card-grid" style={style}>
      {assets.map((asset) => (
        <article key={String(asset.id)} className="card">
          {covers && <Cover name={plainTextOf(readPath(asset, ['settings', 'cover']))} />}
          <div className="card-body">
            <p className="text" data-look="eyebrow">
              {plainTextOf(asset.subtype)}
            </p>
            <h3>
              <a href={safeHref(asset.url)}>{plainTextOf(asset.title)}</a>
            </h3>
            <p>{plainTextOf(asset.description)}</p>
          </div>
        </article>
      ))}
      {Array.isArray(items) && assets.length === 0 && <Text name="empty" as="p" className="text" />}
      {!Array.isArray(items) && status !== 'ready' && (
        <p className="text">
          {status === 'loading' ? 'Loading…' : 'This list could not be loaded.'}
        </p>
      )}
    </div>
  );
}

function Cover({ name }: { name: string | undefined }) {
  return name ? <img className="card-cover" src={`/demo/assets/${name}.svg`} alt="" /> : null;
}
