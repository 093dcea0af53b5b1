import { FactStore } from './FactStore';

const KEYS = ['a', 'b', '__proto__', '7'];

const kind: any = {
  id: 'things',
  project: ({ name, keys }) => ({ name, keys: [...keys] }),
  keys: fact => fact.keys,
};

describe('FactStore', () => {
  it('finds each fact once under each of its keys, after any changes', () => {
    const store = new FactStore(kind);
    const model = new Map<string, string[]>();
    let seed = 1;
    const random = (limit: number) =>
      (seed = (seed * 48271) % 2147483647) % limit;

    for (let step = 0; step < 500; step++) {
      const id = String(random(60));
      if (random(5)) {
        model.set(
          id,
          Array.from({ length: random(5) }, () => KEYS[random(4)]),
        );
        store.put(id, { name: id, keys: model.get(id) });
      } else {
        model.delete(id);
        store.remove(id);
      }
      for (const key of KEYS) {
        const expected = [...model]
          .filter(([, keys]) => keys.includes(key))
          .map(([name, keys]) => JSON.stringify({ name, keys }));
        const found = store.lookup(key).map(fact => JSON.stringify(fact));
        expect(found.sort()).toEqual(expected.sort());
      }
    }
  });

  it('hands the last fact to the projection, and keeps it when nothing changed', () => {
    const project = jest.fn(kind.project);
    const store = new FactStore({ ...kind, project });
    const { after } = store.put('x', { name: 'x', keys: ['a'] })!;

    expect(
      store.put('x', { name: 'x', keys: ['a'], other: 1 }),
    ).toBeUndefined();
    expect(project.mock.calls[1][1]).toBe(after);
    expect(store.lookup('a')[0]).toBe(after);
  });

  it('does not reorder a lookup when a fact changes', () => {
    const store = new FactStore(kind);
    store.put('x', { name: 'x', keys: ['a'] });
    store.put('y', { name: 'y', keys: ['a'] });
    store.put('x', { name: 'x', keys: ['b', 'a'] });

    expect(store.lookup('a').map(({ name }) => name)).toEqual(['x', 'y']);
  });
});
