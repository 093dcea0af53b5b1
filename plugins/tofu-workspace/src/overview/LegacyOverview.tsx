import { Header, Page } from '@backstage/core-components';
import { Overview } from './Overview';

/** The new frontend system draws a page's header; an old page brings its own. */
export function LegacyOverview(): JSX.Element {
  return (
    <Page themeId="tool">
      <Header title="Workspaces" />
      <Overview />
    </Page>
  );
}
