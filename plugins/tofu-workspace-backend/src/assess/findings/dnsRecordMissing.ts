import { shouldExist } from '../resources/confirmation';
import type { Rule } from './Rule';

export const dnsRecordMissing: Rule = {
  code: 'dns-record-missing',
  find: app =>
    app.dnsRecords
      .filter(
        ({ record, wrongTargets }) =>
          record.confirmed === false &&
          !wrongTargets &&
          shouldExist(app, record),
      )
      .map(({ record }) => ({
        severity: 'warning',
        title: `NetBird has no record for ${record.name}`,
        detail: 'The Workspace is in sync, but the name will not resolve.',
        fix: 'OpenTofu recreates a deleted record on its next run. If it stays away, ask the platform team.',
      })),
};
