import { type ClipboardEvent, useContext, useState } from 'react';
import {
  boundPaths,
  choicesOf,
  isBinding,
  isEqual,
  isRichText,
  type Json,
} from '../../../model/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Dot, Notice } from '../../ui/feedback.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { takePastedMaths } from '../maths/asked-maths.ts';
import { BindingControl } from './controls/BindingControl.tsx';
import { controlFor, takesFreeText } from './controls/index.ts';
import type { MathsHold } from './controls/MathsTextControl.tsx';
import { BindingNote, DeprecatedBadge, EntryNotes } from './EntryNotes.tsx';
import { FormContext } from './form-context.ts';
import type { Entry, EntryProps, ValueChange } from './types.ts';

const loadMathsText = () => import('./controls/MathsTextControl.tsx');

/** One value of a schema form: its label, its control and its notes. */
export function SchemaField({ entry, bare, onChange }: EntryProps) {
  const { schema, label, path, value, readOnly, required } = entry;
  const { problems, bindable } = useContext(FormContext);
  // Held while the text has focus, so that emptying it does not take the field away.
  const [isWritingBinding, setWritingBinding] = useState(false);
  const [hold, onHold] = useState<MathsHold>();
  const Control = controlFor(schema);
  if (!Control && !isBinding(value)) {
    return (
      <Notice tone="warning">
        <strong>{label}</strong>
        <p>Unknown JSON schema</p>
      </Notice>
    );
  }

  const change = (made: ValueChange) => onChange({ path, ...made });
  const needsBindingControl = !takesFreeText(schema);
  const showsBinding = needsBindingControl && (isWritingBinding || isBinding(value));
  const hasBindings =
    (typeof value === 'string' || isRichText(value)) && boundPaths(value).length > 0;
  const bind = bindable && needsBindingControl ? () => setWritingBinding(true) : undefined;

  function onPaste(event: ClipboardEvent) {
    const asked = schema.maths && takePastedMaths(event);
    if (!asked) return;
    // Leaving the field brings `value` up to date.
    (event.target as HTMLElement).blur();
    onHold({ asked });
  }

  return (
    <div data-field={path.join('.')} data-bare={bare} onPaste={onPaste}>
      <Field
        label={label}
        marks={
          <>
            {value !== undefined && <Dot tone="info" />}
            {required && value === undefined && <span className="muted small">Required</span>}
            <DeprecatedBadge {...entry} />
          </>
        }
        actions={
          !readOnly && (
            <>
              {schema.maths && (
                <Button
                  look="quiet"
                  aria-label={`Maths in ${label}`}
                  onClick={({ currentTarget }) =>
                    onHold({
                      asked:
                        currentTarget
                          .closest('.field')
                          ?.querySelector<HTMLInputElement>('.input') ?? {},
                    })
                  }
                >
                  Maths
                </Button>
              )}
              {!bare && <FieldMenu entry={entry} onChange={change} onBind={bind} />}
            </>
          )
        }
        error={problems.find((problem) => isEqual(problem.path, path))?.message}
        help={
          <>
            <EntryNotes {...entry} />
            {hasBindings && <BindingNote value={value} />}
          </>
        }
      >
        {(control) =>
          showsBinding || !Control ? (
            <BindingControl
              {...{ ...entry, control }}
              isWriting={isWritingBinding}
              onWriting={setWritingBinding}
              onChange={change}
            />
          ) : schema.maths && (hold || isRichText(value)) ? (
            <Lazy
              load={loadMathsText}
              props={{ ...entry, control, hold, onHold, onChange: change }}
            />
          ) : (
            <Control {...{ ...entry, control }} onChange={change} />
          )
        }
      </Field>
    </div>
  );
}

interface FieldMenuProps {
  entry: Entry;
  onChange(change: ValueChange): void;
  /** Turns the field into one that takes a binding, where that is on offer. */
  onBind?(): void;
}

/** The ways to give a field a value without typing it. */
function FieldMenu({ entry: { schema, label, value }, onChange, onBind }: FieldMenuProps) {
  const setTo = (to: Json | undefined) => ({
    disabled: isEqual(value, to),
    run: () => onChange({ from: value, to }),
  });
  const examples = choicesOf({ enum: schema.examples ?? [] }) ?? [];

  return (
    <Menu
      label={`Options for ${label}`}
      items={[
        { label: 'Clear', ...setTo(undefined) },
        schema.default !== undefined && { label: 'Set to default', ...setTo(schema.default) },
        onBind && { label: 'Use page data', run: onBind },
        ...examples.map((example, index) => ({
          key: String(index),
          label: example.label,
          hint: 'Example',
          ...setTo(example.value),
        })),
      ]}
    />
  );
}
