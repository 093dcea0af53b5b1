import type { Answer, Routes, StandIn, StandInRequest } from './StandIn';

const REPO = '/api/v3/repos/acme/gitops';
const NOT_FOUND: Answer = [404, { message: 'Not Found' }];

/** The part of GitHub's API that we and publish:github:pull-request call. */
export function githubRoutes(standIn: StandIn): Routes {
  const { repository } = standIn;
  const openFrom = (head: string) =>
    standIn.requests.filter(
      each => each.open && !each.fromFork && each.head === head,
    );
  const pull = (request: StandInRequest) => ({
    number: request.number,
    html_url: `${standIn.url}/acme/gitops/pull/${request.number}`,
    head: { ref: request.head, repo: { id: request.fromFork ? 2 : 1 } },
    base: { ref: request.base, repo: { id: 1 } },
  });

  return {
    [`GET ${REPO}`]: () => [
      200,
      {
        default_branch: 'main',
        html_url: `${standIn.url}/acme/gitops`,
        clone_url: `${standIn.url}/acme/gitops.git`,
        permissions: { push: true },
      },
    ],
    [`GET ${REPO}/branches/(.+)`]: ({ name }) => {
      const sha = repository.head(name);
      return sha ? [200, { name, commit: { sha } }] : NOT_FOUND;
    },
    [`(?:GET|HEAD) ${REPO}/contents/(.+)`]: ({ name, query }) => {
      const sha = repository.resolve(`${query.get('ref')}:${name}`);
      return sha ? [200, { type: 'file', sha }] : NOT_FOUND;
    },
    [`GET ${REPO}/commits`]: ({ query }) => {
      const sha = repository.head(query.get('sha')!);
      const tree = { sha: repository.resolve(`${sha}^{tree}`) };
      return sha ? [200, [{ sha, commit: { tree } }]] : NOT_FOUND;
    },
    [`POST ${REPO}/git/blobs`]: ({ body }) => [
      201,
      { sha: repository.blob(Buffer.from(body.content, body.encoding)) },
    ],
    [`POST ${REPO}/git/trees`]: ({ body }) => [
      201,
      { sha: repository.tree(body.base_tree, body.tree) },
    ],
    [`POST ${REPO}/git/commits`]: ({ body }) => [
      201,
      { sha: repository.commitTree(body.tree, body.parents[0], body.message) },
    ],
    [`POST ${REPO}/git/refs`]: ({ body }) => {
      const branch = body.ref.replace('refs/heads/', '');
      if (repository.head(branch)) {
        return [422, { message: 'Reference already exists' }];
      }
      repository.setHead(branch, body.sha);
      return [201];
    },
    [`PATCH ${REPO}/git/refs/(.+)`]: ({ name, body }) => {
      repository.setHead(name.replace('heads/', ''), body.sha);
      return [200];
    },
    'POST /api/graphql': ({ body: { variables } }) => {
      const edges = openFrom(variables.head).map(each => ({
        node: { number: each.number, url: pull(each).html_url },
      }));
      const ref = repository.head(variables.head)
        ? { associatedPullRequests: { edges } }
        : null;
      return [200, { data: { repository: { ref } } }];
    },
    [`GET ${REPO}/pulls`]: ({ query }) => [
      200,
      standIn.openPage(query, query.get('base')).map(pull),
    ],
    [`POST ${REPO}/pulls`]: ({ body }) => {
      const head = body.head.replace('acme:', '');
      if (!repository.head(head) || openFrom(head).length > 0) {
        return [422, { message: 'Validation Failed' }];
      }
      const { base, title, body: description } = body;
      return [201, pull(standIn.open({ head, base, title, description }))];
    },
  };
}
