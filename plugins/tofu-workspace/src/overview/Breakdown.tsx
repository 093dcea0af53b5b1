import Box from '@mui/material/Box';
import ToggleButton from '@mui/material/ToggleButton';
import { Indicator, type Look } from '../display/Indicator';
import { Panel } from '../display/layout';
import { Muted } from '../display/text';

/** A bar of how the apps divide, whose legend filters the table. */
export function Breakdown<Key extends string>(props: {
  title: string;
  looks: Record<Key, Look>;
  counts: Partial<Record<Key, number>>;
  selected?: Key;
  onSelect(key?: Key): void;
}): JSX.Element {
  const { title, looks, counts, selected, onSelect } = props;
  const keys = (Object.keys(looks) as Key[]).filter(
    key => counts[key] || key === selected,
  );
  return (
    <Panel title={title}>
      {keys.length === 0 && <Muted>No apps to count.</Muted>}
      {/* The legend says the same in words. */}
      <Box
        aria-hidden
        sx={{
          display: 'flex',
          gap: '2px',
          height: 12,
          borderRadius: 1,
          overflow: 'hidden',
        }}
      >
        {keys
          .filter(key => counts[key])
          .map(key => (
            <Box
              key={key}
              title={`${looks[key].label}: ${counts[key]}`}
              style={{ flexGrow: counts[key] }}
              sx={{
                minWidth: 4,
                bgcolor: looks[key].color,
                opacity: selected && selected !== key ? 0.3 : 1,
              }}
            />
          ))}
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {keys.map(key => (
          <ToggleButton
            key={key}
            value={key}
            selected={key === selected}
            onChange={() => onSelect(key === selected ? undefined : key)}
            sx={{
              font: 'inherit',
              textTransform: 'none',
              color: 'text.primary',
              gap: 1,
              p: '4px 10px',
              borderRadius: 1.5,
              '&[aria-pressed=true]': {
                boxShadow: 'inset 0 0 0 1.5px currentColor',
              },
            }}
          >
            <Indicator look={looks[key]} />{' '}
            <b>{(counts[key] ?? 0).toLocaleString('en')}</b>
          </ToggleButton>
        ))}
      </Box>
    </Panel>
  );
}
