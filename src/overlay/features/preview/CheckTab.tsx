import { CircleCheck, ListChecks } from 'lucide-react';
import { FindingList } from '../../shared/page-check/FindingList.tsx';
import { Button } from '../../ui/Button.tsx';
import { countOf } from '../../ui/count-of.ts';
import { Empty, Spinner } from '../../ui/feedback.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import type { useFindings } from './use-findings.ts';

export function CheckTab({ findings, isStale, isRunning, check }: ReturnType<typeof useFindings>) {
  const count = findings?.length;
  const found = count ? countOf(count, 'finding') : 'No findings';
  const summary = isStale ? `${found}, before the page changed` : found;
  return (
    <PanelBody>
      <div className="row">
        <p role="status" className="grow muted">
          {isRunning ? 'Checking' : findings && summary}
        </p>
        <Button
          icon={isRunning ? Spinner : ListChecks}
          aria-busy={isRunning}
          onClick={isRunning ? undefined : check}
        >
          Check page
        </Button>
      </div>
      {!findings && (
        <Empty message="Looks for accessibility faults, broken or deprecated settings, unknown components, unresolved bindings and tokens, and leftover example text." />
      )}
      {count === 0 && <Empty icon={CircleCheck} message="Nothing found." />}
      {findings && <FindingList findings={findings} />}
    </PanelBody>
  );
}
