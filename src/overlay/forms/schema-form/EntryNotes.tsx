import { boundPaths, type Json, unresolvedPaths } from '../../../model/index.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { Badge } from '../../ui/feedback.tsx';
import type { Entry } from './types.ts';

export function DeprecatedBadge({ schema }: Entry) {
  return schema.deprecated ? <Badge tone="warning">Deprecated</Badge> : null;
}

/** What an entry is for, and what to use instead if it is deprecated. */
export function EntryNotes({ schema: { description, deprecated }, replacement }: Entry) {
  const advice = [
    typeof deprecated === 'object' && deprecated.message,
    replacement && `Use ${replacement} instead.`,
  ].filter(Boolean);
  return (
    <>
      {description && <p>{description}</p>}
      {advice.length > 0 && <p>{advice.join(' ')}</p>}
    </>
  );
}

export function BindingNote({ value }: { value: Json | undefined }) {
  const unresolved = unresolvedPaths(value, useScopes());
  if (unresolved.length === 0)
    return <p>Filled in from the page's data: {boundPaths(value).join(', ')}.</p>;
  return (
    <p className="field-error">
      This page has no {unresolved.join(' or ')}, so pupils see a blank there.
    </p>
  );
}
