import { parseDocument, stringify } from 'yaml';
import { checkoutPath } from '../checkout';
import {
  appFiles,
  type AppLayout,
  appList,
  DEFAULT_ENVIRONMENT,
  kustomization,
} from './appFiles';
import { ENCRYPTED_FIELDS } from './sops';
import { readTree, type Tree } from './Tree';

export interface RepositoryLayout {
  /** The age public key that secrets are encrypted to. */
  recipient: string;
  apps?: AppLayout[];
  /** Values of the Site to replace, by their dotted path under `spec`. */
  site?: Record<string, string>;
  /** Further environments, each a copy of `talos` with these site values on top. */
  environments?: Record<string, Record<string, string>>;
}

/** The files of a GitOps repository that uses the reference platform. */
export async function layOutRepository({
  recipient,
  apps = [],
  site = {},
  environments = {},
}: RepositoryLayout): Promise<Tree> {
  const platform = (dir: string, target: string): Promise<Tree> =>
    readTree(checkoutPath('platform', dir), target);
  const shared = {
    ...(await platform('components', 'k8s/components')),
    ...(await platform('site', 'k8s/site')),
  };
  const files: Tree = {
    '.sops.yaml': stringify({
      creation_rules: [
        {
          path_regex: 'secret.*\\.yaml$',
          encrypted_regex: ENCRYPTED_FIELDS,
          age: recipient,
        },
      ],
    }),
    ...(await platform('configs', 'k8s/platform/configs')),
    ...(await platform('reader', 'k8s/platform/reader')),
    // The configs sit one folder deeper here, and look for the Site beside them.
    'k8s/platform/site/talos/kustomization.yaml': kustomization({
      resources: ['../../../site/talos'],
    }),
  };

  const all = { [DEFAULT_ENVIRONMENT]: {}, ...environments };
  for (const [environment, values] of Object.entries(all)) {
    const move = (text: string): string =>
      text.replaceAll(`/${DEFAULT_ENVIRONMENT}`, `/${environment}`);
    for (const [path, text] of Object.entries(shared))
      files[move(path)] = move(text);
    const siteFile = `k8s/site/${environment}/site.yaml`;
    files[siteFile] = withValues(files[siteFile], {
      'state.cluster': environment,
      ...site,
      ...values,
    });
    Object.assign(files, appList(environment, apps));
  }
  const ofApps = await Promise.all(apps.map(app => appFiles(app, recipient)));
  return Object.assign(files, ...ofApps);
}

function withValues(site: string, values: Record<string, string>): string {
  const document = parseDocument(site);
  for (const [path, value] of Object.entries(values)) {
    document.setIn(['spec', ...path.split('.')], value);
  }
  return document.toString();
}
