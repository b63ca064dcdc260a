import { useRef, useState } from 'react';
import { hasStatus, type Input } from '../../../api/index.ts';
import type { Subtree } from '../../../api/operations/library.ts';
import type { NodeSketch } from '../../../model/index.ts';
import { Button } from '../../ui/Button.tsx';
import { CodeBlock } from '../../ui/CodeBlock.tsx';
import { Notice, Spinner } from '../../ui/feedback.tsx';
import { PanelBody, PanelFoot } from '../../ui/PanelLayout.tsx';
import { hashTree } from './hash-tree.ts';
import { useProductOptions } from './use-product-options.ts';
import './library.css';

export type Details = Pick<Subtree, 'title' | 'description' | 'product_id' | 'tags'>;

interface EntryReviewProps {
  details: Details;
  tree: NodeSketch;
  save(form: Input<'createSubtree'>): Promise<unknown>;
  onBack(): void;
  onSaved(): void;
}

/** What is about to be stored, and Submit. After a failure the way on is Back. */
export function EntryReview({ details, tree, save, onBack, onSaved }: EntryReviewProps) {
  const { product_id, tags } = details;
  const [title, description] = [details.title.trim(), details.description.trim()];
  const root_component = tree.settings?.component ?? '';
  const product = useProductOptions('None').find(({ value }) => value === product_id);
  const [isSaving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();
  const backButton = useRef<HTMLButtonElement>(null);

  async function submit() {
    if (isSaving) return;
    setSaving(true);
    try {
      const treehash = await hashTree(tree);
      await save({
        title,
        description,
        product_id,
        tags: tags.join(','),
        root_component,
        treehash,
        tree: JSON.stringify(tree),
      });
      onSaved();
    } catch (error) {
      setFailure(
        hasStatus(error, 400)
          ? `Invalid data sent: ${error.message}`
          : 'Could not store entry in database, please try again later.',
      );
      setSaving(false);
      backButton.current?.focus();
    }
  }

  const facts = {
    Title: title,
    Description: description,
    Product: product?.label ?? product_id,
    Tags: tags.join(', '),
    'Root component': root_component,
  };

  return (
    <>
      <PanelBody>
        {failure && <Notice tone="danger">{failure}</Notice>}
        <dl className="library-facts">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name}>
              <dt className="muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <CodeBlock label="Content" value={tree} />
      </PanelBody>
      <PanelFoot>
        <span className="grow" />
        <Button ref={backButton} aria-disabled={isSaving} onClick={isSaving ? undefined : onBack}>
          Back
        </Button>
        <Button
          look="primary"
          icon={isSaving ? Spinner : undefined}
          aria-busy={isSaving}
          disabled={Boolean(failure)}
          onClick={submit}
        >
          Submit
        </Button>
      </PanelFoot>
    </>
  );
}
