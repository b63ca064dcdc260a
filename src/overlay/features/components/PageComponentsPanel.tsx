import { useAtom, useAtomValue } from 'jotai';
import { Layers } from 'lucide-react';
import { LEVEL_NAMES } from '../../../model/index.ts';
import { NoPageNotice } from '../../shared/NoPageNotice.tsx';
import { planAtom } from '../../state/editing/atoms.ts';
import { Dot, Empty } from '../../ui/feedback.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { LevelSections } from './LevelSections.tsx';
import { INNERMOST_FIRST, listedLevelAtom, presentLevelsAtom } from './levels.ts';

const TABS = INNERMOST_FIRST.map((level) => ({
  key: level,
  title: (
    <>
      <Dot tone={level} />
      {LEVEL_NAMES[level]}
    </>
  ),
}));

/** The sections of the route being viewed, with a tab for each level. */
export default function PageComponentsPanel() {
  const levels = useAtomValue(presentLevelsAtom);
  const plan = useAtomValue(planAtom);
  const [listed, setListed] = useAtom(listedLevelAtom);
  if (levels.length === 0) return <NoPageNotice />;

  // A page in two roles is listed once, at the outer level.
  const filled = levels.find(({ page }) => page.id === plan?.levels[listed]);
  const absence = filled
    ? `${filled.page.title} is the ${LEVEL_NAMES[filled.level]} level here. Its sections are on that tab.`
    : `This route has no ${LEVEL_NAMES[listed]} level.`;

  return (
    <Tabs label="Levels" tabs={TABS} current={listed} onChange={setListed}>
      {filled?.level === listed ? (
        <LevelSections key={filled.page.id} {...filled} />
      ) : (
        <Empty icon={Layers} message={absence} />
      )}
    </Tabs>
  );
}
