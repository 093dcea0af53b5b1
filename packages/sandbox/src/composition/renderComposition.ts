import { writeTree } from '../gitops/Tree';
import { crossplaneManifests, parseManifests } from '../kubernetes/manifests';
import type { KubeObject } from '../kubernetes/objects';
import { run } from '../process/run';
import { Scope } from '../process/Scope';

export interface CompositionInput {
  /** The TofuWorkspace, with the XRD's defaults applied. */
  composite: KubeObject;
  /** As Crossplane fetches them: only those with the label count. */
  schedules?: KubeObject[];
  routes?: KubeObject[];
  /** The composed objects that exist, by their name in the Composition. */
  observed?: Record<string, KubeObject>;
}

/**
 * Renders the shipped Composition's own template, and gives the composed
 * objects. Helm stands in for function-go-templating: both run Go templates
 * with Sprig.
 */
export async function renderComposition({
  composite,
  schedules = [],
  routes = [],
  observed = {},
}: CompositionInput): Promise<KubeObject[]> {
  const [composition] = crossplaneManifests('composition-tofu-workspace.yaml');
  const { template } = composition.spec.pipeline[0].input.inline;
  const labelled = schedules.filter(
    ({ metadata }) => metadata.labels?.['crossplane-workspace'] === 'true',
  );
  const request = {
    observed: {
      composite: { resource: composite },
      resources: Object.fromEntries(
        Object.entries(observed).map(([name, resource]) => [
          name,
          { resource },
        ]),
      ),
    },
    extraResources: { schedules: fetched(labelled), routes: fetched(routes) },
  };

  const scope = new Scope();
  try {
    const chart = await scope.tempDir('chart');
    await writeTree(chart, {
      'Chart.yaml': 'apiVersion: v2\nname: composition\nversion: 0.0.0\n',
      'templates/composition.yaml': `{{- with .Values }}\n${template}\n{{- end }}`,
    });
    const output = await run('helm', ['template', chart, '--values', '-'], {
      input: JSON.stringify(request),
    }).catch(error => {
      // Keeps only what the template passed to `fail`.
      const message = /execution error at \(.*?\): (.*)/.exec(error.message);
      throw message ? new Error(message[1]) : error;
    });
    return parseManifests(output).filter(
      ({ kind }) => kind !== 'ExtraResources',
    );
  } finally {
    await scope.stop();
  }
}

function fetched(objects: KubeObject[]): object {
  return objects.length > 0
    ? { items: objects.map(resource => ({ resource })) }
    : {};
}
