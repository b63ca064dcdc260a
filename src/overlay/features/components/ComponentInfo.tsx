import type { ComponentDefinition } from '../../../model/index.ts';
import './catalogue.css';

/** What a component is for, and what an editor can change in it. */
export function ComponentInfo({ definition }: { definition: ComponentDefinition }) {
  const { id, title, description, settings, text, slots, examples } = definition;
  const titlesIn = (parts: Record<string, { title?: string }> = {}) =>
    Object.entries(parts).map(([key, part]) => part.title ?? key);
  const facts = Object.entries({
    Text: titlesIn(text),
    Settings: titlesIn(settings?.properties),
    Slots: titlesIn(slots),
    Examples: examples?.length ? examples.map((example) => example.title) : ['None'],
  });

  return (
    <div className="stack">
      <p>
        <strong>{title}</strong> {id !== title && <code className="muted">{id}</code>}
      </p>
      {description && <p>{description}</p>}
      <dl className="small">
        {facts
          .filter(([, titles]) => titles.length > 0)
          .map(([term, titles]) => (
            <div key={term} className="component-fact">
              <dt className="muted">{term}</dt>
              <dd>{titles.join(', ')}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
