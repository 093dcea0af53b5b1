import Check from '@mui/icons-material/Check';
import Close from '@mui/icons-material/Close';
import QuestionMark from '@mui/icons-material/QuestionMark';
import type { Evidence } from 'backstage-plugin-tofu-workspace-common';
import { Indicator, type Look } from '../display/Indicator';
import { Age, Muted } from '../display/text';

export const EVIDENCE_EXPLAINED =
  'A Schedule or route declares a resource, the workspace composes it, and only its provider can confirm that it exists.';

/** The strongest thing that is known about a resource, in a word or two. */
export function evidenceLabel(evidence: Evidence): string {
  if (evidence.confirmed) return 'Confirmed';
  if (evidence.confirmed === false) return 'Not confirmed by its provider';
  if (evidence.composed) return 'Composed';
  return evidence.declared ? 'Only declared' : 'Unverified';
}

function lookOf(word: string, value?: boolean): Look {
  const color = 'text.secondary';
  if (value === undefined) {
    return { label: `${word}: unknown`, icon: QuestionMark, color };
  }
  return value
    ? { label: word, icon: Check, color }
    : {
        label: `Not ${word.toLowerCase()}`,
        icon: Close,
        color: 'status.warning',
      };
}

export function EvidenceCell(props: {
  evidence: Evidence & { output?: string };
}): JSX.Element {
  const { declared, composed, confirmed, probedAt, probeNote, output } =
    props.evidence;
  return (
    <>
      {/* No route is expected to declare a record that a module makes. */}
      {(declared || !output) && (
        <Indicator look={lookOf('Declared', declared)} />
      )}
      <Indicator look={lookOf('Composed', composed)} />
      <Indicator look={lookOf('Confirmed', confirmed)} />
      {probedAt && (
        <Muted>
          Probed <Age of={probedAt} />
        </Muted>
      )}
      {probeNote && <Muted>{probeNote}</Muted>}
    </>
  );
}
