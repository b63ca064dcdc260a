import { Braces, Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { CodeBlock } from '../../../ui/CodeBlock.tsx';
import { JsonOverlay } from '../../json/JsonOverlay.tsx';
import type { ValueControlProps } from '../types.ts';
import './nested-fields.css';

/** An object whose fields are not laid out: a recursion yet to be opened, or one with no schema for its keys. */
export default function ObjectControl(props: ValueControlProps) {
  return props.schema.properties ? <Unopened {...props} /> : <FreeObject {...props} />;
}

function Unopened({ label, value, readOnly, onChange }: ValueControlProps) {
  return (
    <Button
      className="button add-item"
      icon={Plus}
      disabled={readOnly}
      onClick={() => onChange({ from: value, to: {} })}
    >
      Add {label}
    </Button>
  );
}

function FreeObject({ label, value, readOnly, onChange }: ValueControlProps) {
  const [opened, setOpened] = useState<Pick<ValueControlProps, 'value'>>();
  return (
    <>
      {value !== undefined && <CodeBlock label={label} value={value} />}
      <Button
        className="button add-item"
        icon={Braces}
        disabled={readOnly}
        onClick={() => setOpened({ value })}
      >
        Edit {label}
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
