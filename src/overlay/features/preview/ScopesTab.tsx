import { useAtomValue } from 'jotai';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { isObject, type Json, own } from '../../../model/index.ts';
import { JsonOverlay } from '../../forms/json/JsonOverlay.tsx';
import { customScopesAtom } from '../../state/editing/atoms.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Select } from '../../ui/inputs.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import type { ScopeTrial, TrialsProps } from './use-trials.ts';

const CHOICES = {
  '': 'Real data',
  empty: 'Empty',
  loading: 'Loading',
  failed: 'Failed',
  custom: 'Custom JSON',
};

export function ScopesTab({ trials, onChange }: TrialsProps) {
  const scopes = useScopes();
  const custom = useAtomValue(customScopesAtom) ?? [];
  const [editedKey, edit] = useState<string>();
  // The host tells of the scopes as they are overridden, and of none while one holds the page back.
  const [real, remember] = useState(scopes);
  const unseen = Object.keys(scopes).filter(
    (key) => !own(trials.scopes, key) && scopes[key] !== real[key],
  );
  if (unseen.length > 0)
    remember({ ...real, ...Object.fromEntries(unseen.map((key) => [key, scopes[key]])) });
  const keys = [
    ...new Set([...custom.map(({ key }) => key), ...Object.keys({ ...real, ...trials.scopes })]),
  ];

  function set(key: string, trial: ScopeTrial | undefined) {
    const { [key]: _replaced, ...others } = trials.scopes ?? {};
    onChange({ ...trials, scopes: trial ? { ...others, [key]: trial } : others });
  }

  function choose(key: string, name: string) {
    if (name === 'custom') edit(key);
    else if (name === 'empty') set(key, { name, status: 'ready', data: emptyLike(real[key]) });
    else set(key, name === 'loading' || name === 'failed' ? { name, status: name } : undefined);
  }

  return (
    <PanelBody>
      <p className="muted">See the page while a part of its data is empty, loading or failed.</p>
      {keys.map((key) => {
        const name = own(trials.scopes, key)?.name ?? '';
        const isHolding =
          name === 'loading' && custom.some((scope) => scope.key === key && scope.await);
        return (
          <Field
            key={key}
            label={key}
            help={
              isHolding &&
              'The page waits for this scope, so this is all that pupils see meanwhile.'
            }
            actions={
              name === 'custom' && (
                <IconButton icon={Pencil} label={`Edit ${key}`} onClick={() => edit(key)} />
              )
            }
          >
            {(control) => (
              <Select
                {...control}
                value={name}
                onChange={(event) => choose(key, event.target.value)}
              >
                {Object.entries(CHOICES).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </Select>
            )}
          </Field>
        );
      })}
      {editedKey !== undefined && (
        <JsonOverlay
          title={`Override ${editedKey}`}
          subtitle="Shown on this page only, and never stored"
          value={{ [editedKey]: own(trials.scopes, editedKey)?.data ?? real[editedKey] ?? null }}
          onSave={(saved) => {
            if (!Object.hasOwn(saved, editedKey))
              throw new Error(`the JSON needs the key "${editedKey}".`);
            set(editedKey, { name: 'custom', status: 'ready', data: saved[editedKey] });
          }}
          onClose={() => edit(undefined)}
        />
      )}
    </PanelBody>
  );
}

function emptyLike(data: Json | undefined): Json {
  if (typeof data === 'string') return '';
  return isObject(data) ? {} : [];
}
