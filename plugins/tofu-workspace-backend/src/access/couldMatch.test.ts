import { couldMatch } from './couldMatch';

const entity = { ref: 'component:default/wiki', owners: ['group:default/a'] };
const rule = (name: string, params = {}) => ({
  resourceType: 'catalog-entity',
  rule: name,
  params,
});
const mine = rule('IS_ENTITY_OWNER', { claims: ['group:default/a'] });
const theirs = rule('IS_ENTITY_OWNER', { claims: ['group:default/b'] });
const other = rule('HAS_LABEL', { label: 'public' });

it.each<[string, any, boolean]>([
  ['its owner', mine, true],
  ['another owner', theirs, false],
  ['a rule that only the catalog can apply', other, true],
  ['another owner, or that rule', { anyOf: [theirs, other] }, true],
  ['another owner, and that rule', { allOf: [theirs, other] }, false],
  ['not another owner', { not: theirs }, true],
  ['not that rule', { not: other }, true],
])('a condition on %s: %j could match is %s', (_title, criteria, expected) => {
  expect(couldMatch(criteria, entity)).toBe(expected);
});
