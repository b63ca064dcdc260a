import { plainTextOf } from 'acetate-editor/model';
import { type NodeProps, Picture, Slot, Text, Video } from 'acetate-editor/react';
import { safeHref } from './safe-href.ts';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'] as const;

export function Heading({
  attributes,
  settings,
}: NodeProps<{ level: number; align: string; anchor: string; size: string }>) {
  const { level = 2, align, anchor, size } = settings;
  return (
    <Text
      {...attributes}
      name="text"
      as={HEADINGS[level - 1] ?? 'h2'}
      id={anchor}
      className="heading"
      data-align={align}
      data-size={size}
    />
  );
}

export function Paragraph({ attributes, settings }: NodeProps<{ look: string; align: string }>) {
  return (
    <Text
      {...attributes}
      name="text"
      as="p"
      className="text"
      data-look={settings.look}
      data-align={settings.align}
    />
  );
}

export function RichText({ attributes }: NodeProps) {
  return <Text {...attributes} name="body" as="div" className="rich-text" />;
}

type Destination = { url: string } | { asset: string };

export function Button({ attributes, settings }: NodeProps<{ to: Destination; look: string }>) {
  const { to = { url: '' }, look } = settings;
  // Pupils get an empty id in place of one that is not published.
  const href = 'asset' in to ? to.asset && `/${encodeURIComponent(to.asset)}` : to.url;
  return (
    <a {...attributes} className="button" data-look={look} href={safeHref(href)}>
      <Text name="label" />
    </a>
  );
}

export function Image({
  attributes,
  settings,
  text,
}: NodeProps<{ src: string; maxWidth: number; opacity: number }>) {
  const { src, maxWidth, opacity } = settings;
  return (
    <figure {...attributes} className="image">
      <Picture src={src} alt={plainTextOf(text.alt) || undefined} style={{ maxWidth, opacity }} />
      <Text name="caption" as="figcaption" />
    </figure>
  );
}

export function Film({ attributes, settings }: NodeProps<{ src: string }>) {
  return (
    <figure {...attributes} className="video">
      <Video src={settings.src} />
      <Text name="caption" as="figcaption" />
    </figure>
  );
}

export function Callout({ attributes, settings }: NodeProps<{ tone: string; stripe: string }>) {
  const style = { ...attributes.style, borderInlineStartColor: settings.stripe };
  return (
    <div {...attributes} className="callout" data-tone={settings.tone} style={style}>
      <Text name="title" as="strong" />
      <Text name="body" as="p" />
      <Slot name="content" />
    </div>
  );
}

export function Ticker({ attributes }: NodeProps) {
  return <Text {...attributes} name="text" as="p" className="ticker" />;
}
