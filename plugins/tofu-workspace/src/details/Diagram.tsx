import Box from '@mui/material/Box';
import type {
  AppReport,
  Evidence,
} from 'backstage-plugin-tofu-workspace-common';
import { Indicator } from '../display/Indicator';
import { STATUS_LOOKS } from '../display/looks';
import { Muted, Strong } from '../display/text';
import { evidenceLabel } from '../resources/EvidenceCell';

interface Node {
  name: string;
  caption: string;
  /** False where the workspace does not compose it, or is not known to. */
  linked: boolean;
}

const LIMIT = 8;
const WIRE = {
  content: '""',
  position: 'absolute',
  border: 0,
  borderColor: 'text.disabled',
};
const BOX = {
  border: 1,
  borderColor: 'text.disabled',
  borderRadius: 1.5,
  px: 1.5,
  py: 0.75,
};

function sourcesOf({ buckets, dnsRecords, modules }: AppReport): Node[] {
  const from = (caption: string, names: string[], it: Evidence): Node[] =>
    names.map(name => ({ name, caption, linked: it.composed === true }));
  const nodes = [
    ...buckets.flatMap(it =>
      from(
        'Schedule',
        it.schedules.map(s => s.name),
        it,
      ),
    ),
    ...dnsRecords.flatMap(it => from('HTTPRoute', it.routes, it)),
    ...from(
      'Module',
      modules.map(it => it.name),
      { composed: true },
    ),
  ];
  // One route can declare several records.
  return [
    ...new Map(nodes.map(it => [`${it.caption}/${it.name}`, it])).values(),
  ];
}

function resultsOf({ buckets, dnsRecords }: AppReport): Node[] {
  const node = (kind: string, it: Evidence & { name: string }): Node => ({
    name: it.name,
    caption: `${kind} · ${evidenceLabel(it).toLowerCase()}`,
    linked: it.composed === true,
  });
  return [
    ...buckets.map(it => node('Bucket', it)),
    ...dnsRecords.map(it => node('DNS record', it)),
  ];
}

/** Nodes whose wires join on one side. Borders draw them, so that names can wrap. */
function Fan(props: {
  label: string;
  nodes: Node[];
  joinOn: 'left' | 'right';
}): JSX.Element {
  const { label, nodes, joinOn } = props;
  const rest = nodes.length - LIMIT;
  const shown = nodes.slice(0, LIMIT);
  if (rest > 0)
    shown.push({ name: `and ${rest} more`, caption: '', linked: true });
  if (nodes.length === 0)
    shown.push({
      name: 'Nothing seen that declares them',
      caption: '',
      linked: false,
    });
  return (
    <Box
      component="ul"
      aria-label={label}
      sx={{ listStyle: 'none', m: 0, p: 0 }}
    >
      {shown.map(({ name, caption, linked }, index) => (
        <Box
          key={index}
          component="li"
          sx={{
            position: 'relative',
            py: 0.5,
            [joinOn === 'left' ? 'pl' : 'pr']: 2,
            '&::before': {
              ...WIRE,
              borderLeftWidth: 1,
              borderStyle: 'solid',
              [joinOn]: 0,
              top: index === 0 ? '50%' : 0,
              bottom: index === shown.length - 1 ? '50%' : 0,
            },
            '&::after': {
              ...WIRE,
              borderTopWidth: 1,
              borderStyle: linked ? 'solid' : 'dashed',
              [joinOn]: 0,
              top: '50%',
              width: 16,
            },
          }}
        >
          <Box sx={{ ...BOX, borderStyle: linked ? 'solid' : 'dashed' }}>
            {name}
            <Box sx={{ color: 'text.secondary', fontSize: 12 }}>{caption}</Box>
          </Box>
        </Box>
      ))}
    </Box>
  );
}

function Arrow(): JSX.Element {
  return (
    <Box
      sx={{
        position: 'relative',
        borderTop: 1,
        borderColor: 'text.disabled',
        '&::after': {
          ...WIRE,
          borderStyle: 'solid',
          borderWidth: '1px 1px 0 0',
          width: 7,
          height: 7,
          top: -4,
          right: 1,
          transform: 'rotate(45deg)',
        },
      }}
    />
  );
}

/** From Schedules and routes, through the workspace, to buckets and records. */
export function Diagram({ report }: { report: AppReport }): JSX.Element {
  return (
    <Box tabIndex={0} sx={{ overflowX: 'auto' }}>
      <Box
        role="figure"
        aria-label="From Schedules and routes to buckets and records"
        sx={{
          display: 'grid',
          gridTemplateColumns:
            '3fr minmax(24px, 1fr) auto minmax(24px, 1fr) 4fr',
          alignItems: 'center',
          minWidth: 720,
          maxWidth: 960,
          mx: 'auto',
        }}
      >
        <Fan label="Declared by" nodes={sourcesOf(report)} joinOn="right" />
        <Arrow />
        <Box
          sx={{ ...BOX, p: 1.5, maxWidth: 220, bgcolor: 'background.default' }}
        >
          <Strong>Workspace</Strong>
          <Muted>{report.namespace}</Muted>
          <Indicator look={STATUS_LOOKS[report.status]} />
        </Box>
        <Arrow />
        <Fan label="Resources" nodes={resultsOf(report)} joinOn="left" />
      </Box>
    </Box>
  );
}
