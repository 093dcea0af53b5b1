import { readdirSync, readFileSync } from 'node:fs';
import { APP_STATUSES } from 'backstage-plugin-tofu-workspace-common';
import { parse } from 'yaml';
import { assessScenario } from './__testUtils__/scenario';
import { CODES } from './codes';

const TABLES = `${__dirname}/__fixtures__`;
const tables = readdirSync(TABLES).map((file): [string, any[]] => [
  file,
  parse(readFileSync(`${TABLES}/${file}`, 'utf8'), { merge: true }),
]);

/** The parts of a report that a table's `expect` can name. Lists are compared whole. */
function digest(report) {
  const { verdict, phase, nextStage, stages, checks } = report.decommission;
  return {
    status: report.status,
    error: report.error?.code,
    deletion: report.deletion?.code,
    findings: report.findings.map(({ code }) => code).sort(),
    verdict,
    phase,
    nextStage,
    offered: Object.keys(stages).filter(stage => stages[stage].offered),
    open: checks
      .filter(({ result }) => result !== 'passed')
      .map(
        ({ id, result, attestable }) =>
          `${id} ${attestable ? 'attestable' : result}`,
      ),
    commands: [...checks, ...(report.deletion?.waysOut ?? [])].flatMap(
      ({ commands = [] }) => commands.map(({ command }) => command),
    ),
    report,
  };
}

/** Gives `actual` the shape of `expected`, with null for what is absent. */
function shaped(actual, expected) {
  if (Array.isArray(actual) && Array.isArray(expected)) {
    return actual.map((item, at) => shaped(item, expected[at]));
  }
  if (actual && expected && typeof expected === 'object') {
    return Object.fromEntries(
      Object.keys(expected).map(key => [
        key,
        shaped(actual[key], expected[key]),
      ]),
    );
  }
  return actual ?? null;
}

describe.each(tables)('%s', (_, cases) => {
  it.each(cases.map(each => [each.name, each]))(
    '%s',
    async (__, { says = [], hides = [], ...scenario }) => {
      const report = await assessScenario(scenario);
      expect(shaped(digest(report), scenario.expect)).toEqual(scenario.expect);

      const text = JSON.stringify(report, (key, value) =>
        key === 'related' || key === 'consumers' ? undefined : value,
      );
      says.forEach(words =>
        expect(text).toContain(JSON.stringify(words).slice(1, -1)),
      );
      [...hides, 'blog', 'undefined', 'H4sI'].forEach(words =>
        expect(text).not.toContain(words),
      );
      const ids = report.decommission.checks.map(({ id }) => id);
      expect(ids).toEqual([...new Set(ids)].filter(id => !/[\s,]/.test(id)));
    },
  );
});

it('has a case for every status and code', () => {
  const expected = tables.flatMap(([, cases]) =>
    cases.map(each => each.expect),
  );
  const seen = new Set(
    expected.flatMap(
      ({ status, error, deletion, findings = [], open = [] }) => [
        status,
        error,
        deletion,
        ...findings,
        ...open.map(check => check.split(/[: ]/)[0]),
      ],
    ),
  );
  expect(
    [...APP_STATUSES, ...Object.values(CODES).flat()].filter(
      code => !seen.has(code),
    ),
  ).toEqual([]);
});
