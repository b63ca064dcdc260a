import { useAtomValue } from 'jotai';
import { MousePointerClick } from 'lucide-react';
import { type Catalogue, LEVEL_NAMES, lineage, nameOf, own, textOf } from '../../../model/index.ts';
import {
  type ThemeProperty,
  themePropertiesOf,
  withThemeIncludes,
} from '../../../model/themes/theme-properties.ts';
import { valuesOf } from '../../../model/themes/token-references.ts';
import { CatalogueNotice } from '../../shared/CatalogueNotice.tsx';
import { useFollowToken } from '../../shared/use-follow-token.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { subjectAtom } from '../../state/editing/subject.ts';
import type { Subject } from '../../state/manifest.ts';
import { isColor } from '../../ui/color.ts';
import { Badge, Empty } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import type { Tone } from '../../ui/tone.ts';
import { type RouteThemes, routeThemesAtom } from './route-themes.ts';
import { ShowUsesButton } from './ShowUsesButton.tsx';
import { Swatches } from './Swatches.tsx';

interface Source {
  name: string;
  tone: Tone;
  value: string;
}

/** Each token of the selected node: its value, who supplied it, and what that overrode. */
export function NodeTokens() {
  const subject = useAtomValue(subjectAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const route = useAtomValue(routeThemesAtom);
  const follow = useFollowToken();
  if (!subject)
    return (
      <Empty
        icon={MousePointerClick}
        message="Click something on the page to see where its tokens come from."
      />
    );
  if (!subject.definition) return <CatalogueNotice component={subject.node.settings?.component} />;

  const title = `Tokens of ${nameOf(catalogue, subject.node)}`;
  const properties = withThemeIncludes(subject.definition, catalogue).flatMap(themePropertiesOf);
  return (
    <>
      <h3 className="panel-divider">
        <strong>{title}</strong>
      </h3>
      {properties.length === 0 && <p className="muted">This component has no tokens.</p>}
      <List label={title}>
        {properties.map((property) => {
          const [winner, ...overridden] = sourcesOf(property, route, subject, catalogue);
          const shown = follow(winner.value);
          return (
            <ListRow
              key={property.tokenName}
              lead={<Swatches colors={isColor(shown) ? [shown] : []} />}
              title={<code>{property.tokenName}</code>}
              detail={shown === winner.value ? shown : `${winner.value} = ${shown}`}
              actions={
                <>
                  <Badge tone={winner.tone}>{winner.name}</Badge>
                  <ShowUsesButton tokenName={property.tokenName} />
                </>
              }
            >
              {overridden.map(({ name, value }) => (
                <p key={`${name} ${value}`} className="token-overridden muted small truncate">
                  overrides {name}: <s>{value}</s>
                </p>
              ))}
            </ListRow>
          );
        })}
      </List>
    </>
  );
}

/** Everything that gives a token a value, the winner first. */
function sourcesOf(
  { tokenName, fallback }: ThemeProperty,
  route: RouteThemes,
  { location }: Subject,
  catalogue: Catalogue | undefined,
) {
  const sources: [Source, ...Source[]] = [{ name: 'Default', tone: 'neutral', value: fallback }];
  for (const { level, theme } of route) {
    const value = valuesOf(
      theme?.tokens.filter((token) => token.tokenName === tokenName) ?? [],
    ).get(tokenName);
    if (value) sources.unshift({ name: LEVEL_NAMES[level], tone: level, value });
  }
  for (const node of lineage(location)) {
    const value = own(node.theme, tokenName);
    if (value)
      sources.unshift({
        name: node === location.node ? 'Its own' : nameOf(catalogue, node),
        tone: 'info',
        value: textOf(value),
      });
  }
  return sources;
}
