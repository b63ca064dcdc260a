import { Empty } from '../../ui/feedback.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { HelpPage } from '../../widgets/help/HelpPage.tsx';

/** The help page at any path. */
export default function InfoPanel({ path = '/panels/create' }: { path?: string }) {
  return (
    <PanelBody>
      <HelpPage path={path} missing={<Empty message={`Could not find provided path ${path}`} />} />
    </PanelBody>
  );
}
