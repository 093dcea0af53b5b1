import assert from 'node:assert/strict';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { ConfigReader } from '@backstage/config';
import { generateAgeKey, layOutRepository, run } from 'sandbox';
import { parse, parseAllDocuments } from 'yaml';
import { createOnboardingActions } from '../actions/createOnboardingActions';
import { runHandler } from '../publish/__testUtils__/runAction';

/** Files to write; `null` deletes a file or folder. */
export type Files = Record<string, string | Buffer | null>;

export const NOTES = 'k8s/apps/notes/talos';
export const BLOG = 'k8s/apps/blog/talos';
export const WIKI = 'k8s/apps/wiki/talos';

export const COMPONENT =
  'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n';

export function namespaceYaml(name: string): string {
  return `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: ${name}\n`;
}

export function sopsConfig(...rules: object[]): Files {
  return { '.sops.yaml': JSON.stringify({ creation_rules: rules }, null, 2) };
}

/** Filled in before the tests of a file that calls `useCheckouts`. */
export const fixture = {
  identity: '',
  recipient: '',
  /** wiki has a workspace and backups, blog a workspace, and notes neither. */
  files: {} as Record<string, string>,
};

const folders: string[] = [];

export function useCheckouts(): void {
  beforeAll(async () => {
    Object.assign(fixture, await generateAgeKey());
    const app = (name: string) => ({
      name,
      owner: 'team-a',
      hostnames: [`${name}.int.example.com`],
    });
    fixture.files = await layOutRepository({
      recipient: fixture.recipient,
      environments: { staging: {} },
      apps: [
        { ...app('wiki'), workspace: true, backups: true },
        { ...app('blog'), workspace: true },
        app('notes'),
      ],
    });
  }, 120_000);
  afterEach(() => {
    for (const folder of folders.splice(0)) {
      fs.rmSync(folder, { recursive: true });
    }
  });
}

/** A GitOps repository in a task's workspace, with real kustomize and sops to judge it. */
export class Checkout {
  readonly path = fs.mkdtempSync(join(tmpdir(), 'tofu-checkout-'));
  config: object = {};

  constructor(files: Files = {}, base: Files = fixture.files) {
    folders.push(this.path);
    this.write(base);
    this.write(files);
  }

  write(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.path, path);
      fs.mkdirSync(dirname(file), { recursive: true });
      if (content === null) fs.rmSync(file, { recursive: true });
      else fs.writeFileSync(file, content);
    }
  }

  link(path: string, target: string): void {
    fs.rmSync(join(this.path, path), { recursive: true, force: true });
    fs.mkdirSync(dirname(join(this.path, path)), { recursive: true });
    fs.symlinkSync(target, join(this.path, path));
  }

  bytes(path: string): Buffer {
    return fs.readFileSync(join(this.path, path));
  }

  read(path: string): string {
    return this.bytes(path).toString();
  }

  yaml(path: string): any {
    return parse(this.read(path));
  }

  /** The text of each regular file below a folder. */
  tree(folder = '.'): Record<string, string> {
    const root = join(this.path, folder);
    return Object.fromEntries(
      fs
        .readdirSync(root, { recursive: true, withFileTypes: true })
        .filter(entry => entry.isFile())
        .map(entry => join(entry.parentPath, entry.name))
        .map(file => [relative(root, file), fs.readFileSync(file, 'utf8')]),
    );
  }

  run(id: string, input: object): Promise<Record<string, any>> {
    const config = new ConfigReader({ tofuWorkspace: this.config as {} });
    const action = createOnboardingActions({ config }).find(a => a.id === id)!;
    return runHandler(action.handler, { workspacePath: this.path, input });
  }

  /** The message of a refusal that has left every file as it was. */
  async refusal(id: string, input: object): Promise<string> {
    const before = this.tree();
    const error = await this.run(id, input).then(
      () => new Error('The action did not refuse'),
      cause => cause,
    );
    if (!/^(Input|NoRule|NotAllowed)Error$/.test(error.name)) throw error;
    assert.deepEqual(this.tree(), before);
    return error.message;
  }

  async build(folder: string, ...flags: string[]): Promise<any[]> {
    const text = await run('kustomize', [
      'build',
      ...flags,
      join(this.path, folder),
    ]);
    return parseAllDocuments(text).map(document => document.toJS());
  }

  /** With the MAC check on. */
  async decrypt(path: string, identity = fixture.identity): Promise<any> {
    const args = ['--config', '/dev/null', 'decrypt', join(this.path, path)];
    return parse(await run('sops', args, { env: { SOPS_AGE_KEY: identity } }));
  }
}

export function ofKind(objects: any[], kind: string): any[] {
  return objects.filter(object => object.kind === kind);
}

export function bucketsOf(objects: any[]): string[] {
  return ofKind(objects, 'Schedule').map(
    ({ spec }) => spec.backend?.s3?.bucket,
  );
}

/** What makes a render a working workspace, for comparing with `wired`. */
export function wiringOf(objects: any[]): object {
  const names = (kind: string) =>
    ofKind(objects, kind).map(({ metadata: m }) => `${m.namespace}/${m.name}`);
  return {
    workspaces: names('TofuWorkspace'),
    secrets: names('Secret').filter(name => name.endsWith('tofu-encryption')),
    labels: ofKind(objects, 'Namespace').map(({ metadata }) =>
      ['secrets.tofu-workspace', 'secrets.netbird'].map(
        key => metadata.labels?.[key],
      ),
    ),
  };
}

export function wired(namespace: string): object {
  return {
    workspaces: [`${namespace}/workspace`],
    secrets: [`${namespace}/tofu-encryption`],
    labels: [['true', 'true']],
  };
}
