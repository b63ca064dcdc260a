import type { ReactNode } from 'react';
import type { App, MediaGroup } from '../../../api/index.ts';
import type { Asset } from '../../../model/index.ts';
import { Empty } from '../../ui/feedback.tsx';
import { useCurrentApp } from '../use-current-app.ts';
import { WithRead } from '../WithRead.tsx';

/** What a form that creates an asset starts from. */
export interface CreationChoices {
  app: App;
  /** The app's active media groups. */
  mediaGroups: MediaGroup[];
  types: Asset['type'][];
}

interface WithCreationChoicesProps {
  children(choices: CreationChoices): ReactNode;
}

export function WithCreationChoices(props: WithCreationChoicesProps) {
  return (
    <WithRead name="listAssetTypes" input={{}}>
      {({ types }) => (
        <WithRead name="listApps" input={{}}>
          {({ apps }) => <ForCurrentApp {...props} apps={apps} types={types} />}
        </WithRead>
      )}
    </WithRead>
  );
}

function ForCurrentApp({
  apps,
  types,
  children,
}: WithCreationChoicesProps & { apps: App[]; types: Asset['type'][] }) {
  const app = useCurrentApp(apps);
  if (!app) return <Empty message="The backend does not list this app." />;
  return (
    <WithRead name="listAppMediaGroups" input={{ surId: app.sur_id }}>
      {({ media_groups }) =>
        children({ app, types, mediaGroups: media_groups.filter((group) => group.is_active) })
      }
    </WithRead>
  );
}
