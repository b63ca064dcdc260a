import { useAtomValue } from 'jotai';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { plainTextOf } from '../../../../model/index.ts';
import { revisionAtom } from '../../../state/editing/atoms.ts';
import { Button } from '../../../ui/Button.tsx';
import { RichTextOverlay } from '../../rich-text/RichTextOverlay.tsx';
import type { ValueControlProps } from '../types.ts';
import './rich-text-control.css';

/** The first words of a rich text, and the way into its editor. */
export default function RichTextControl({ label, value, readOnly, onChange }: ValueControlProps) {
  const [isOpen, setOpen] = useState(false);
  const revision = useAtomValue(revisionAtom);
  const words = plainTextOf(value).trim();

  return (
    <>
      <div className="input rich-text-control">
        <p dir="auto" className={words ? undefined : 'muted'}>
          {words || '(Not Set)'}
        </p>
        <Button icon={Pencil} disabled={readOnly} onClick={() => setOpen(true)}>
          <span className="truncate">Edit {label}</span>
        </Button>
      </div>
      {isOpen && (
        <RichTextOverlay
          title={label}
          {...{ value, revision, onChange }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
