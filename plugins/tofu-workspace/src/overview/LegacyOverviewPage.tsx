import { Content, Header, Page } from '@backstage/core-components';
import { Overview } from './Overview';

/** The page in the old frontend system, which brings its own header. */
export function LegacyOverviewPage(): JSX.Element {
  return (
    <Page themeId="tool">
      <Header title="Workspaces" />
      <Content>
        <Overview />
      </Content>
    </Page>
  );
}
