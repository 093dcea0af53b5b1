import { kinds } from '../kubernetes/kinds';
import type { KubeClient } from '../kubernetes/KubeClient';
import { ref } from '../kubernetes/objects';
import { Scope, type Stoppable } from '../process/Scope';
import { type Controller, isUnmanaged, Pass } from './Pass';
import { type Log, repeat } from './repeat';

const WATCHED = [
  kinds.namespace,
  kinds.secret,
  kinds.tofuWorkspace,
  kinds.workspace,
  kinds.providerConfig,
  kinds.providerConfigUsage,
  kinds.usage,
  kinds.schedule,
  kinds.httpRoute,
  kinds.externalSecret,
];
const RETRY_MS = 5000;
const POLL_MS = 10 * 60_000;

/** Gives each namespace a pass of the controllers whenever something in it changes. */
export function runControllers(
  client: KubeClient,
  controllers: Controller[],
  log: Log,
): Stoppable {
  const due = new Map<string, number>();
  const unmanaged = new Set<string>();
  const scope = new Scope();

  const reconcile = async (name: string): Promise<void> => {
    const namespace = await client.get(ref(kinds.namespace, name));
    if (!namespace || isUnmanaged(namespace)) return;
    const pass = new Pass(client, namespace);
    for (const controller of controllers) {
      await controller(pass).catch(error => {
        log(`${name}: ${error}`);
        pass.retry = true;
      });
    }
    if (!due.has(name))
      due.set(name, Date.now() + (pass.retry ? RETRY_MS : POLL_MS));
  };

  for (const kind of WATCHED) {
    scope.add(
      repeat(1000, log, async signal => {
        for await (const { type, object } of client.watch(kind, signal)) {
          if (type === 'ERROR') return;
          const name = object.metadata.namespace ?? object.metadata.name;
          if (kind === kinds.namespace)
            unmanaged[isUnmanaged(object) ? 'add' : 'delete'](name);
          if (!unmanaged.has(name)) due.set(name, 0);
        }
      }),
    );
  }
  scope.add(
    repeat(200, log, async () => {
      const names = [...due.keys()].filter(
        name => due.get(name)! <= Date.now(),
      );
      await Promise.all(
        names.map(name => {
          due.delete(name);
          return reconcile(name).catch(() =>
            due.set(name, Date.now() + RETRY_MS),
          );
        }),
      );
    }),
  );
  return scope;
}
