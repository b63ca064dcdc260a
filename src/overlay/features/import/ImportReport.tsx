import { useAtom, useAtomValue, useStore } from 'jotai';
import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import { Button } from '../../ui/Button.tsx';
import { countOf } from '../../ui/count-of.ts';
import type { Outcome } from './import-files.ts';
import { openImported, progressAtom, reportAtom } from './state.ts';

/** What became of each file of the tab's last import. */
export function ImportReport() {
  const store = useStore();
  const [report, setReport] = useAtom(reportAtom);
  const isRunning = useAtomValue(progressAtom) !== undefined;
  if (!report?.outcomes[0]) return null;
  const made = report.outcomes.filter(({ page }) => page).length;
  const refused = report.outcomes.length - made;

  return (
    <section className="import-report" aria-label="Import report">
      <div className="row">
        <h3 className="grow" aria-live="polite">
          {countOf(made, 'page')} made{refused > 0 && `, ${countOf(refused, 'file')} not imported`}
        </h3>
        {!isRunning && <Button onClick={() => setReport(null)}>Clear report</Button>}
      </div>
      {report.outcomes.map((outcome, index) => (
        <FileReport
          // biome-ignore lint/suspicious/noArrayIndexKey: two files may share a name, and none moves
          key={index}
          {...outcome}
          onOpen={isRunning ? undefined : (path) => openImported(store, report.draft, path)}
        />
      ))}
    </section>
  );
}

function FileReport({
  name,
  page,
  refusal,
  notes,
  onOpen,
}: Outcome & { onOpen?(path: string): void }) {
  return (
    <article aria-label={name}>
      <div className="row">
        <div className="grow">
          <strong dir="auto">{page?.title ?? name}</strong>
          {page && <p className="muted small">{name}</p>}
        </div>
        {page && onOpen && (
          <Button aria-label={`Open ${page.title}`} onClick={() => onOpen(page.path)}>
            Open
          </Button>
        )}
      </div>
      <ul>
        {refusal && (
          <li data-tone="danger">
            <CircleAlert aria-hidden />
            Not imported. {refusal}
          </li>
        )}
        {notes.map(({ isLoss, message }) => (
          <li key={message} data-tone={isLoss ? 'warning' : 'neutral'}>
            {isLoss ? <TriangleAlert aria-hidden /> : <Info aria-hidden />}
            {message}
          </li>
        ))}
        {page && notes.length === 0 && <li className="muted">Nothing was changed or left out.</li>}
      </ul>
    </article>
  );
}
