import { useSetAtom } from 'jotai';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import type { Input } from '../../../api/index.ts';
import {
  PRESET_TAG,
  SUBTREE_RULES,
  SUBTREE_TAGS,
} from '../../../model/components/subtree-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { type NodeSketch, readNodes } from '../../../model/index.ts';
import {
  CheckListField,
  FixedField,
  SelectField,
  TextField,
} from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { PanelKeyContext } from '../../state/panel-key.ts';
import { finishPanelAtom } from '../../state/panels.ts';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { useUnsavedGuard } from '../../state/unsaved.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty, Notice } from '../../ui/feedback.tsx';
import { PanelBody, PanelHead } from '../../ui/PanelLayout.tsx';
import { type Details, EntryReview } from './EntryReview.tsx';
import { canHash, NEEDS_SECURE_PAGE } from './hash-tree.ts';
import { useProductOptions } from './use-product-options.ts';
import './library.css';

const STEPS = ['Details', 'Review', 'Done'] as const;

const TAG_OPTIONS = SUBTREE_TAGS.map((tag) => ({ value: tag, label: tag }));

interface EntryFormProps {
  operation: 'createSubtree' | 'updateSubtree';
  initial: Details;
  tree: NodeSketch;
  /** The tree counts as an unsaved change. */
  hasNewTree?: boolean;
  save(form: Input<'createSubtree'>): Promise<unknown>;
  /** After the fields. */
  children?: ReactNode;
}

/** The three steps of an export or an edit: details, review and success. */
export function EntryForm({
  operation,
  initial,
  tree,
  hasNewTree = false,
  save,
  children,
}: EntryFormProps) {
  const panelKey = use(PanelKeyContext);
  const finish = useSetAtom(finishPanelAtom);
  const form = useRecordForm(initial, (values) => checkRecord(SUBTREE_RULES, values));
  const allowanceFor = useAllowance();
  const products = useProductOptions('None').filter(
    ({ value }) =>
      value === '' || value === initial.product_id || allowanceFor(operation, value).permitted,
  );
  const [step, setStep] = useState<(typeof STEPS)[number]>('Details');
  // The form guards its own fields, while it is shown.
  useUnsavedGuard(panelKey, step === 'Review' || (step === 'Details' && hasNewTree));

  const progress = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each step takes away the button that was pressed
  useEffect(() => progress.current?.focus(), [step]);

  const read = readNodes(tree);
  if (!canHash() || 'error' in read) {
    return (
      <PanelBody>
        <Notice tone="danger">{'error' in read ? read.error : NEEDS_SECURE_PAGE}</Notice>
      </PanelBody>
    );
  }

  return (
    <>
      <PanelHead>
        <ol
          ref={progress}
          className="library-steps row small"
          aria-label={`Step: ${step}`}
          tabIndex={-1}
        >
          {STEPS.map((name, index) => (
            <li key={name} aria-current={name === step && 'step'}>
              {index + 1}. {name}
            </li>
          ))}
        </ol>
      </PanelHead>
      {step === 'Details' && (
        <RecordForm
          isStep
          form={form}
          operation={operation}
          app={operation === 'updateSubtree' && initial.product_id ? initial.product_id : undefined}
          action="Review"
          onSave={async () => {}}
          onDone={() => setStep('Review')}
        >
          <TextField form={form} name="title" label="Title" />
          <TextField form={form} name="description" label="Description" multiline />
          <SelectField form={form} name="product_id" label="Product" options={products} />
          {initial.tags.includes(PRESET_TAG) ? (
            <FixedField label="Tags" value={PRESET_TAG} />
          ) : (
            <div className="library-tag-list">
              <CheckListField form={form} name="tags" label="Tags" options={TAG_OPTIONS} empty="" />
            </div>
          )}
          <FixedField label="Root component" value={tree.settings?.component ?? ''} />
          {children}
        </RecordForm>
      )}
      {step === 'Review' && (
        <EntryReview
          details={form.getValues()}
          tree={tree}
          save={save}
          onBack={() => setStep('Details')}
          onSaved={() => setStep('Done')}
        />
      )}
      {step === 'Done' && (
        <Empty
          icon={CircleCheck}
          message={`"${form.getValues('title').trim()}" is saved in the library.`}
        >
          <Button look="primary" onClick={() => finish(panelKey)}>
            Done
          </Button>
        </Empty>
      )}
    </>
  );
}
