import { atom, useAtom, useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { lastingId } from '../../../model/index.ts';
import { restingStateAtom } from '../../state/editing/atoms.ts';
import { keyOf, subjectAtom } from '../../state/editing/subject.ts';
import { hostAtom } from '../../state/host.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { inlineTextAtom } from '../../state/selection.ts';
import { Lazy, preload } from '../../ui/Lazy.tsx';
import { loadRichText } from './load-rich-text.ts';

const editedSubjectAtom = atom((get) => get(inlineTextAtom) && get(subjectAtom));

/** The id of the route's own page, if that has no sections. */
const emptyPageAtom = atom((get) => {
  const { page, assets } = get(restingStateAtom);
  const own = assets.get(page?.levels.page ?? '');
  return own?.section_ids.length === 0 ? own.id : undefined;
});

const loadInlineText = () => import('./InlineText.tsx');
const loadInvitation = () => import('./Invitation.tsx');

/** So that no key is lost when writing begins or goes on. Each says so itself if it is missing then. */
function preloadEditors() {
  Promise.all([preload(loadInlineText), preload(loadRichText)]).catch(() => {});
}

/** Edits a text where it stands, for as long as its node is the selected one. An empty page invites one. */
export function InlineTextLayer() {
  const { root } = useAtomValue(hostAtom);
  const [text, setText] = useAtom(inlineTextAtom);
  const subject = useAtomValue(editedSubjectAtom);
  const emptyPage = useAtomValue(emptyPageAtom);
  const { permitted } = useOperation('saveEdits');
  const isOpen =
    permitted && text && subject && lastingId(text.section, text.node) === keyOf(subject);

  useEffect(() => {
    if (isOpen) preloadEditors();
    else if (text) setText(undefined);
  }, [text, isOpen, setText]);

  // An editor that is still loading must not take over from whatever has been pressed since.
  useEffect(() => {
    if (!text) return;
    const close = ({ target }: Event) =>
      (target as Element).closest('.canvas') || setText(undefined);
    root.addEventListener('click', close, true);
    return () => root.removeEventListener('click', close, true);
  }, [root, text, setText]);

  if (!isOpen) {
    if (!permitted || !emptyPage) return null;
    return <Lazy unseen load={loadInvitation} props={{ emptyPage, onIntent: preloadEditors }} />;
  }
  // A field that gives way to the next one loses the focus too, which must not close that one.
  const onClose = () => setText((current) => (current === text ? undefined : current));
  const key = `${keyOf(subject)} ${text.textKey}`;
  return <Lazy unseen key={key} load={loadInlineText} props={{ subject, text, onClose }} />;
}
