import { useSetAtom } from 'jotai';
import { MessageSquare } from 'lucide-react';
import { useState } from 'react';
import type { Comment } from '../../api/operations/comments.ts';
import { useOperation } from '../../data/use-operation.ts';
import { useRead } from '../../data/use-read.ts';
import type { Asset } from '../../model/index.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { Empty, Failure, Loading } from '../../ui/feedback.tsx';
import { List } from '../../ui/List.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { PanelBody, PanelHead } from '../../ui/PanelLayout.tsx';
import { type AssetPanelProps, WithAsset } from '../../widgets/WithAsset.tsx';
import { CommentForm } from './CommentForm.tsx';
import { CommentRow } from './CommentRow.tsx';
import './comments.css';

export default function CommentsPanel({ id }: AssetPanelProps) {
  return <WithAsset id={id}>{(asset) => <Comments asset={asset} />}</WithAsset>;
}

function Comments({ asset }: { asset: Asset }) {
  const [page, setPage] = useState(1);
  const { data, error, mutate } = useRead('listComments', {
    id: asset.id,
    page: page > 1 ? page : undefined,
  });
  const setStatus = useOperation('setCommentStatus');
  const report = useSetAtom(reportErrorAtom);
  /** What the user has asked for, shown until the server has answered. */
  const [asked, setAsked] = useState<ReadonlyMap<string, boolean>>(new Map());

  async function complete({ id }: Comment, is_completed: boolean) {
    if (asked.has(id)) return;
    setAsked((others) => new Map(others).set(id, is_completed));
    await setStatus
      .run({ id, is_completed })
      .catch((cause) => report(`The comment was not changed. ${cause.message}`, cause));
    setAsked((all) => new Map([...all].filter(([other]) => other !== id)));
  }

  return (
    <>
      <PanelHead>
        <CommentForm asset={asset} onPosted={() => setPage(1)} />
      </PanelHead>
      <PanelBody>
        {!data && (error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />)}
        {data?.results.length === 0 && <Empty icon={MessageSquare} message="No Comments" />}
        <List label="Comments">
          {data?.results.map((comment) => (
            <CommentRow
              key={comment.id}
              asset={asset}
              comment={{ ...comment, is_completed: asked.get(comment.id) ?? comment.is_completed }}
              onComplete={
                setStatus.permitted ? (isCompleted) => complete(comment, isCompleted) : undefined
              }
            />
          ))}
        </List>
        {data && (
          <Pager
            page={page}
            pageCount={Math.ceil(data.pagination.total_records / data.pagination.per_page)}
            onChange={setPage}
          />
        )}
      </PanelBody>
    </>
  );
}
