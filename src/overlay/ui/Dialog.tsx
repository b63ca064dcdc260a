import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './Button.tsx';
import { onEscape } from './move-focus.ts';
import { useReturnFocus } from './use-return-focus.ts';
import './dialog.css';

interface DialogProps {
  title: string;
  subtitle?: string;
  size?: 'small' | 'medium' | 'large' | 'full';
  /** An `alertdialog` interrupts, to ask something. */
  role?: 'dialog' | 'alertdialog';
  /** Asked for by Escape and the close button. Unmount the dialog to close it. */
  onClose(): void;
  actions?: ReactNode;
  children: ReactNode;
}

/**
 * The one modal. Focus goes to the element with `data-autofocus`, else to the dialog itself, so that
 * keys meant for a field behind it never press a button.
 */
export function Dialog({
  title,
  subtitle,
  size = 'small',
  role,
  onClose,
  actions,
  children,
}: DialogProps) {
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useReturnFocus();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>('[data-autofocus]') ?? dialog)?.focus();
    return () => {
      // Closing gives the focus back at once, but only if no dialog inside still holds it.
      for (const inner of dialog?.querySelectorAll('dialog') ?? []) inner.close();
      dialog?.close();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      className="dialog"
      data-size={size}
      role={role}
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={(event) => {
        // A file input sends this too, when its chooser is dismissed.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onKeyDown={(event) => {
        onEscape(onClose)(event);
        // The shortcuts of what lies beneath are off while a dialog is open.
        event.stopPropagation();
      }}
    >
      <header className="row">
        <div className="grow">
          <h2 id={titleId}>{title}</h2>
          {subtitle && <p className="muted small truncate">{subtitle}</p>}
        </div>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      <div className="dialog-body stack">{children}</div>
      {actions && <footer className="row">{actions}</footer>}
    </dialog>
  );
}
