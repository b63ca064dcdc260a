// The least that any editor could do: the page in memoized React, and one input.
import { memo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { pageInAddress, sectionsOf } from '../pages.js';

const Heading = memo(({ heading, section, onSelect }) => (
  // biome-ignore lint/a11y/useKeyWithClickEvents: only clicks are measured
  <h2 onClick={() => onSelect({ section, id: heading.id })}>{heading.text}</h2>
));

const Section = memo(({ section: { id, headings }, onSelect }) => (
  <section>
    {headings.map((heading) => (
      <Heading key={heading.id} heading={heading} section={id} onSelect={onSelect} />
    ))}
  </section>
));

const change = (items, id, changed) => items.map((item) => (item.id === id ? changed(item) : item));

function Floor() {
  const [sections, setSections] = useState(() => sectionsOf(pageInAddress()));
  const [selected, select] = useState();
  const heading = sections
    .find(({ id }) => id === selected?.section)
    ?.headings.find(({ id }) => id === selected.id);

  const type = ({ target: { value } }) =>
    setSections(
      change(sections, selected.section, (section) => ({
        ...section,
        headings: change(section.headings, selected.id, (old) => ({ ...old, text: value })),
      })),
    );

  return (
    <>
      <aside>{heading && <input aria-label="Text" value={heading.text} onChange={type} />}</aside>
      <main>
        {sections.map((section) => (
          <Section key={section.id} section={section} onSelect={select} />
        ))}
      </main>
    </>
  );
}

createRoot(document.getElementById('app')).render(<Floor />);
