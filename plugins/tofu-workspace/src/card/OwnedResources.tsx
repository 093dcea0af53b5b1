import Box from '@mui/material/Box';
import type {
  AppReport,
  Evidence,
} from 'backstage-plugin-tofu-workspace-common';
import { Indicator } from '../display/Indicator';
import { Columns, Field } from '../display/layout';
import { GUARD_LOOKS } from '../display/looks';
import { evidenceLabel } from '../resources/EvidenceCell';
import { ListCaveat } from '../resources/ListCaveat';
import { STORE_LABELS } from '../resources/bucketColumns';
import { targetOf } from '../resources/recordColumns';
import { ShortList } from './ShortList';

function Resource(props: {
  resource: Evidence & { name: string };
  note: string;
}): JSX.Element {
  return (
    <>
      <div>{props.resource.name}</div>
      <Box sx={{ color: 'text.secondary', fontSize: 12 }}>
        {props.note} · {evidenceLabel(props.resource).toLowerCase()}
      </Box>
    </>
  );
}

export function OwnedResources({ report }: { report: AppReport }): JSX.Element {
  const { buckets, dnsRecords, complete } = report;
  return (
    <Columns>
      <Field label="Buckets">
        <ShortList
          items={buckets.map((bucket, index) => (
            <Indicator key={index} look={GUARD_LOOKS[bucket.guard]}>
              <Resource
                resource={bucket}
                note={`${STORE_LABELS[bucket.store]} · guard ${bucket.guard}`}
              />
            </Indicator>
          ))}
        />
        <ListCaveat count={buckets.length} complete={complete.buckets} />
      </Field>
      <Field label="DNS records">
        <ShortList
          items={dnsRecords.map((record, index) => (
            <Resource key={index} resource={record} note={targetOf(record)} />
          ))}
        />
        <ListCaveat count={dnsRecords.length} complete={complete.dnsRecords} />
      </Field>
    </Columns>
  );
}
