import { useAppSearchParams } from '@backstage/frontend-plugin-api';
import { parseApp } from '../links/appParam';
import { AppView } from './AppView';
import { Fleet } from './Fleet';

export function Overview(): JSX.Element {
  const [params] = useAppSearchParams();
  const app = parseApp(params.get('app') ?? '');
  return app ? <AppView {...app} /> : <Fleet />;
}
