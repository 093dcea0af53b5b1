import { shouldExist } from '../resources/confirmation';
import { listOf } from '../wording';
import type { Rule } from './Rule';

export const dnsRecordWrong: Rule = {
  code: 'dns-record-wrong',
  find: app =>
    app.dnsRecords
      .filter(
        ({ record, wrongTargets }) => wrongTargets && shouldExist(app, record),
      )
      .map(({ record, wrongTargets = [] }) => ({
        severity: 'warning',
        title: `${record.name} points somewhere else in NetBird`,
        detail: `It should answer with ${listOf(record.targets)}, but answers with ${listOf(wrongTargets)}.`,
        fix: 'OpenTofu corrects its own record on its next run. Remove any other record of that name in NetBird.',
      })),
};
