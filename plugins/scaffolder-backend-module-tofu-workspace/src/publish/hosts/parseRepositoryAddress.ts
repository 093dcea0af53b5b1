import { InputError } from '@backstage/errors';
import type { ScmIntegrations } from '@backstage/integration';

export const HOST_TYPES = ['gitea', 'github', 'gitlab'] as const;
export type HostType = (typeof HOST_TYPES)[number];

export interface RepositoryAddress {
  type: HostType;
  host: string;
  /** On GitLab, a group with its subgroups. */
  owner: string;
  repo: string;
  /** The form that Backstage's own actions take. */
  repoUrl: string;
}

const NAME = /^(?!\.+$|-$)[\w.-]+$/;

function segmentsOf(url: URL, integrations: ScmIntegrations): string[] {
  const owner = url.searchParams.get('owner');
  const repo = url.searchParams.get('repo');
  if (owner || repo) {
    return `${owner ?? ''}/${repo ?? ''}`.split('/');
  }
  // Gitea and GitLab can be served below a path.
  const { baseUrl } =
    (
      integrations.gitea.byHost(url.host) ??
      integrations.gitlab.byHost(url.host)
    )?.config ?? {};
  const root = new URL(`${baseUrl ?? url.origin}/`).pathname;
  return url.pathname
    .slice(url.pathname.startsWith(root) ? root.length : 1)
    .replace(/(\.git)?\/?$/, '')
    .split('/');
}

/** Takes a repository's web address, or `host?owner=…&repo=…`. */
export function parseRepositoryAddress(
  text: string,
  integrations: ScmIntegrations,
): RepositoryAddress {
  // The text is not repeated: it may be a clone address with a token in it.
  const malformed = new InputError(
    'repoUrl must name one repository, as in https://github.com/acme/gitops or github.com?owner=acme&repo=gitops, without credentials, branch or file.',
  );
  const withScheme = text.trim().replace(/^(?!https?:\/\/)/, 'https://');
  if (!URL.canParse(withScheme)) {
    throw malformed;
  }
  const url = new URL(withScheme);
  if (url.username || url.password) {
    throw malformed;
  }

  const { host } = url;
  const type = HOST_TYPES.find(name => integrations[name].byHost(host));
  if (!type) {
    throw new InputError(
      `The portal knows no Gitea, GitHub or GitLab at ${host}. Add it under "integrations" in the portal's config.`,
    );
  }

  const segments = segmentsOf(url, integrations);
  if (
    (type === 'gitlab' ? segments.length < 2 : segments.length !== 2) ||
    !segments.every(segment => NAME.test(segment))
  ) {
    throw malformed;
  }
  const owner = segments.slice(0, -1).join('/');
  const repo = segments[segments.length - 1];
  const repoUrl = `${host}?${new URLSearchParams({ owner, repo })}`;
  return { type, host, owner, repo, repoUrl };
}
