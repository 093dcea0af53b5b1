import Search from '@mui/icons-material/Search';
import TextField from '@mui/material/TextField';
import { useEffect, useRef, useState } from 'react';

const PAUSE_MS = 250;

/** Reports what was typed once the typing pauses, and otherwise shows `value`. */
export function SearchField(props: {
  value: string;
  onChange(value: string): void;
}): JSX.Element {
  const [draft, setDraft] = useState<string>();
  // The other filters may change during the pause.
  const onChange = useRef(props.onChange);
  onChange.current = props.onChange;

  useEffect(() => {
    if (draft === undefined) return undefined;
    if (draft === props.value) {
      setDraft(undefined);
      return undefined;
    }
    const timer = setTimeout(() => onChange.current(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, props.value]);

  return (
    <TextField
      type="search"
      size="small"
      label="Search"
      placeholder="App, bucket, hostname or module"
      value={draft ?? props.value}
      onChange={event => setDraft(event.target.value)}
      InputProps={{
        startAdornment: (
          <Search fontSize="small" color="action" sx={{ mr: 1 }} />
        ),
      }}
      sx={{ flex: '3 1 280px' }}
    />
  );
}
