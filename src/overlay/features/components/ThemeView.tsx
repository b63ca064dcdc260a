import { useAtomValue } from 'jotai';
import { pageTokensAtom, useFollowToken } from '../../shared/use-follow-token.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import type { Subject } from '../../state/manifest.ts';
import { isColor } from '../../ui/color.ts';
import { NodeForm } from './NodeForm.tsx';
import { themeSchema } from './theme-schema.ts';

/** The node's own tokens, over what it inherits. */
export default function ThemeView({ subject }: { subject: Subject }) {
  const follow = useFollowToken();
  const schema = themeSchema(subject, {
    catalogue: useAtomValue(catalogueAtom),
    tokens: useAtomValue(pageTokensAtom) ?? [],
    isColor: (css) => isColor(follow(css)),
  });
  return <NodeForm subject={subject} part="theme" schema={schema} />;
}
