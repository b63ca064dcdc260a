import { type NodeProps, Slot, Text } from 'acetate-editor/react';

type Space = { top?: number; bottom?: number };

export function Band({
  attributes,
  settings,
}: NodeProps<{ width: string; tinted: boolean; space: Space; anchor: string }>) {
  const { width, tinted, space, anchor } = settings;
  const style = { ...attributes.style, paddingTop: space?.top, paddingBottom: space?.bottom };
  return (
    <section {...attributes} id={anchor} className="band" data-tinted={tinted} style={style}>
      <div className="measure stack" data-width={width}>
        <Slot name="content" />
      </div>
    </section>
  );
}

export function Hero({ attributes, settings }: NodeProps<{ size: string; image: string }>) {
  return (
    <section {...attributes} className="hero" data-size={settings.size}>
      <div className="measure">
        <div className="stack">
          <Slot name="content" />
        </div>
        {settings.image && <img src={`/demo/assets/${settings.image}.svg`} alt="" />}
      </div>
    </section>
  );
}

export function Columns({
  attributes,
  settings,
}: NodeProps<{ count: number; gap: number; align: string }>) {
  const { count = 2, gap, align } = settings;
  const style = { ...attributes.style, '--count': count, gap, alignItems: align };
  return (
    <div {...attributes} className="columns" style={style}>
      <Slot name="items" />
    </div>
  );
}

export function Rows({ attributes, settings }: NodeProps<{ gap: number }>) {
  return (
    <div {...attributes} className="stack rows" style={{ ...attributes.style, gap: settings.gap }}>
      <Slot name="items" />
    </div>
  );
}

export function Row({ attributes, settings }: NodeProps<{ justify: string }>) {
  return (
    <div
      {...attributes}
      className="row"
      style={{ ...attributes.style, justifyContent: settings.justify }}
    >
      <Slot name="items" />
    </div>
  );
}

export function Accordion({ attributes }: NodeProps) {
  return (
    <div {...attributes} className="accordion">
      <Slot name="items" />
    </div>
  );
}

export function AccordionItem({ attributes, settings }: NodeProps<{ open: boolean }>) {
  return (
    <details {...attributes} className="accordion-item" open={settings.open}>
      <Text name="title" as="summary" />
      <div className="stack">
        <Slot name="content" />
      </div>
    </details>
  );
}
