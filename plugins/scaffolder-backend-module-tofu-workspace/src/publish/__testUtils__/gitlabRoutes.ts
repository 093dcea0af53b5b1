import type { Answer, Routes, StandIn, StandInRequest } from './StandIn';

const PROJECT = '/api/v4/projects/acme%2Fgitops';
const NOT_FOUND: Answer = [404, { message: '404 Not Found' }];
const BRANCH_EXISTS: Answer = [400, { message: 'Branch already exists' }];

interface CommitAction {
  action: 'create' | 'update' | 'delete';
  file_path: string;
  content?: string;
  encoding?: 'base64';
}

/** The part of GitLab's API that we and publish:gitlab:merge-request call. */
export function gitlabRoutes(standIn: StandIn): Routes {
  const { repository } = standIn;
  const mergeRequest = (request: StandInRequest) => ({
    iid: request.number,
    web_url: `${standIn.url}/acme/gitops/-/merge_requests/${request.number}`,
    source_branch: request.head,
    source_project_id: request.fromFork ? 2 : 1,
    target_project_id: 1,
  });

  return {
    [`GET ${PROJECT}`]: () => [
      200,
      { default_branch: 'main', web_url: `${standIn.url}/acme/gitops` },
    ],
    [`GET ${PROJECT}/repository/branches/([^/]+)`]: ({ name }) => {
      const id = repository.head(name);
      return id ? [200, { name, commit: { id } }] : NOT_FOUND;
    },
    [`POST ${PROJECT}/repository/branches`]: ({ body }) => {
      if (repository.head(body.branch)) {
        return BRANCH_EXISTS;
      }
      repository.setHead(body.branch, repository.resolve(body.ref)!);
      return [201, { name: body.branch }];
    },
    [`GET ${PROJECT}/repository/files/([^/]+)`]: ({ name, query }) => {
      const id = repository.resolve(`${query.get('ref')}:${name}`);
      return id ? [200, { blob_id: id }] : NOT_FOUND;
    },
    [`GET ${PROJECT}/repository/tree`]: ({ query }) => [
      200,
      repository
        .git(['ls-tree', '-r', query.get('ref')!])
        .split('\n')
        .map(line => {
          const [mode, type, id, path] = line.split(/\s/);
          return { mode, type, id, path };
        }),
    ],
    [`POST ${PROJECT}/repository/commits`]: ({ body }) => {
      if (body.start_sha && repository.head(body.branch) && !body.force) {
        return BRANCH_EXISTS;
      }
      const parent = body.start_sha ?? repository.head(body.branch);
      const actions: CommitAction[] = body.actions;
      const misfit = actions.find(
        ({ action, file_path }) =>
          (action === 'create') ===
          Boolean(repository.resolve(`${parent}:${file_path}`)),
      );
      if (misfit) {
        return [400, { message: `Cannot ${misfit.action} this file` }];
      }
      const entries = actions.map(each => ({
        path: each.file_path,
        sha:
          each.action === 'delete'
            ? null
            : repository.blob(Buffer.from(each.content!, each.encoding)),
      }));
      const tree = repository.tree(parent, entries);
      const id = repository.commitTree(tree, parent, body.commit_message);
      repository.setHead(body.branch, id);
      return [201, { id }];
    },
    [`GET ${PROJECT}/merge_requests`]: ({ query }) => [
      200,
      standIn.openPage(query, query.get('target_branch')).map(mergeRequest),
    ],
    [`POST ${PROJECT}/merge_requests`]: ({ body }) => {
      const { source_branch: head, target_branch: base } = body;
      const { title, description } = body;
      const opened = standIn.open({ head, base, title, description });
      return [201, mergeRequest(opened)];
    },
  };
}
