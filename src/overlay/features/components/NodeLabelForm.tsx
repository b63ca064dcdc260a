import { useAtomValue, useSetAtom } from 'jotai';
import { Check } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { MAX_LABEL_LENGTH, toNodeLabel } from '../../../model/components/node-label.ts';
import { nameOf, setValue } from '../../../model/index.ts';
import type { FormChange } from '../../forms/schema-form/types.ts';
import { useTypedText } from '../../forms/schema-form/use-typed-text.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { commitAtom } from '../../state/editing/atoms.ts';
import type { Subject } from '../../state/manifest.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { Field } from '../../ui/Field.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import './node-label-form.css';

const MISSING_SETTINGS = 'Cannot modify node, missing settings';

const COLOURS = {
  Grey: 'e0e0e0',
  Red: 'ffc4c4',
  Yellow: 'fcffc4',
  Green: 'c4ffd4',
  Blue: 'c4d3ff',
};

/** The name and colour by which editors know a node. Pupils see neither. */
export default function NodeLabelForm({ subject: { section, node } }: { subject: Subject }) {
  const commit = useSetAtom(commitAtom);
  const report = useSetAtom(reportErrorAtom);
  const component = { settings: { component: node.settings?.component } };
  const componentName = nameOf(useAtomValue(catalogueAtom), component);
  const { nodeLabel, buttonBackgroundColor: colour } = node.settings?._editor ?? {};
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);

  function change(verb: string, key: string, { from, to, typing }: Omit<FormChange, 'path'>) {
    if (!node.settings) {
      console.error(MISSING_SETTINGS);
      return report(MISSING_SETTINGS);
    }
    const target = { asset: section.id, node: node.id };
    const path = ['settings', '_editor', key];
    commit(
      `${verb} ${componentName}`,
      // Clearing the last of the two takes `_editor` away as well.
      (assets) => [{ prune: 1, ...setValue(assets, target, path, to), from }],
      { typing },
    );
  }

  const { field: typed } = useTypedText(
    { value: nodeLabel, onChange: (typed) => change('Label', 'nodeLabel', typed) },
    (text) => ({ value: toNodeLabel(text) }),
  );
  const isCut = (toNodeLabel(typed.value) ?? '') !== typed.value.trim();

  return (
    <div className="node-label-form stack" data-edits>
      <Field
        label="Label"
        help="Only editors see the label and the colour."
        error={isCut ? `Only the first ${MAX_LABEL_LENGTH} characters are kept.` : undefined}
      >
        {(control) => <TextInput {...control} {...typed} ref={input} placeholder={componentName} />}
      </Field>
      <fieldset className="row" aria-label="Colour">
        {Object.entries(COLOURS).map(([name, hex]) => (
          <button
            key={hex}
            type="button"
            className="node-colour"
            style={{ backgroundColor: `#${hex}` }}
            aria-label={name}
            aria-pressed={hex === colour}
            data-tooltip={hex === colour ? `${name} · Press again to clear` : name}
            onClick={() => {
              const to = hex === colour ? undefined : hex;
              change('Colour', 'buttonBackgroundColor', { from: colour, to });
            }}
          >
            {hex === colour && <Check aria-hidden />}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
