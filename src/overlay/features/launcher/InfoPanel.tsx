import { HelpPage } from '../../shared/help/HelpPage.tsx';
import { Empty } from '../../ui/feedback.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';

/** The help page at any path. */
export default function InfoPanel({ path = '/panels/create' }: { path?: string }) {
  return (
    <PanelBody>
      <HelpPage path={path} missing={<Empty message={`Could not find provided path ${path}`} />} />
    </PanelBody>
  );
}
