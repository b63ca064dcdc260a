import { Fragment, type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import type { Icon } from './Button.tsx';
import './listbox.css';

export interface Option {
  key: string;
  label: string;
  /** Faintly, after the label. */
  detail?: string;
  /** At the end of the line. */
  hint?: string;
  icon?: Icon;
  /** Options that follow each other in one group get one heading. */
  group?: string;
  disabled?: boolean;
  run(): unknown;
}

/**
 * A list that is worked from a text field, which keeps the focus. Spread `field` on the field and
 * `list` on a `Listbox`. The first option is the active one again whenever `search` changes.
 */
export function useListbox(options: Option[], search: string, onChoose: (option: Option) => void) {
  const id = useId();
  const [moved, setMoved] = useState<{ search: string; key: string }>();
  const kept = moved?.search === search ? options.findIndex(({ key }) => key === moved.key) : -1;
  const active =
    kept < 0
      ? Math.max(
          options.findIndex(({ disabled }) => !disabled),
          0,
        )
      : kept;
  const activate = (option: Option | undefined) => option && setMoved({ search, key: option.key });
  const choose = (option: Option | undefined) => option && !option.disabled && onChoose(option);

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || options.length === 0) return;
    if (event.key === 'Enter') choose(options[active]);
    else if (event.key === 'ArrowDown') activate(options[(active + 1) % options.length]);
    else if (event.key === 'ArrowUp') activate(options.at(active - 1));
    else return;
    event.preventDefault();
  }

  const isOpen = options.length > 0;
  return {
    field: {
      'aria-autocomplete': 'list' as const,
      'aria-controls': isOpen ? id : undefined,
      'aria-activedescendant': isOpen ? `${id}-${active}` : undefined,
      onKeyDown,
    },
    list: { id, options, active, activate, choose },
  };
}

export function Listbox({
  label,
  id,
  options,
  active,
  activate,
  choose,
}: { label: string } & ReturnType<typeof useListbox>['list']) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelectorAll('[role=option]')[active]?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  return (
    <div
      ref={list}
      id={id}
      role="listbox"
      aria-label={label}
      className="listbox"
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        <Fragment key={option.key}>
          {option.group !== options[index - 1]?.group && (
            <div className="listbox-group muted small truncate" aria-hidden>
              {option.group}
            </div>
          )}
          <button
            type="button"
            role="option"
            id={`${id}-${index}`}
            tabIndex={-1}
            className="listbox-option"
            aria-selected={index === active}
            aria-disabled={option.disabled}
            aria-description={option.group}
            onPointerMove={() => activate(option)}
            onClick={() => choose(option)}
          >
            {option.icon && <option.icon aria-hidden />}
            <span className="truncate">{option.label}</span>
            <span className="grow truncate muted">{option.detail}</span>
            {option.hint && <span className="muted small truncate">{option.hint}</span>}
          </button>
        </Fragment>
      ))}
    </div>
  );
}
