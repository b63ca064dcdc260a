import { Braces, Plus } from 'lucide-react';
import { type MouseEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../../ui/Button.tsx';
import { CodeBlock } from '../../../ui/CodeBlock.tsx';
import { JsonOverlay } from '../../json/JsonOverlay.tsx';
import { ObjectProblems } from '../ObjectProblems.tsx';
import type { ValueControlProps } from '../types.ts';
import './nested-fields.css';

/** An object whose fields are not laid out: a recursion yet to be opened, or one of any keys. */
export default function ObjectControl(props: ValueControlProps) {
  return props.schema.properties ? <Unopened {...props} /> : <FreeObject {...props} />;
}

function Unopened({ label, path, value, readOnly, onChange }: ValueControlProps) {
  function open({ currentTarget }: MouseEvent<HTMLElement>) {
    const form = currentTarget.closest('.schema-form');
    const fields = `[data-field^="${CSS.escape(`${path.join('.')}.`)}"] :is(input, textarea, select)`;
    flushSync(() => onChange({ from: value, to: {} }));
    // The fields take this button's place, and so its focus.
    form?.querySelector<HTMLElement>(fields)?.focus();
  }

  return (
    <Button className="button add-item" icon={Plus} disabled={readOnly} onClick={open}>
      <span className="truncate">Add {label}</span>
    </Button>
  );
}

function FreeObject(props: ValueControlProps) {
  const { label, value, readOnly, onChange } = props;
  const [opened, setOpened] = useState<Pick<ValueControlProps, 'value'>>();
  return (
    <>
      {value !== undefined && <CodeBlock label={label} value={value} />}
      <ObjectProblems {...props} keysOnly />
      <Button
        className="button add-item"
        icon={Braces}
        disabled={readOnly}
        onClick={() => setOpened({ value })}
      >
        <span className="truncate">Edit {label}</span>
      </Button>
      {opened && (
        <JsonOverlay
          title={label}
          value={opened.value}
          onSave={(saved) => onChange({ from: opened.value, to: saved })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
