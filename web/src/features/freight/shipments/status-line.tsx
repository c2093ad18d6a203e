import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Tone } from '../../../shared/theme/colors';
import { StatusBadge } from '../../../shared/ui/status-badge';

interface StatusLineProps {
  tone: Tone;
  label: string;
  /** What is waited for, or where the money stands. */
  detail: string | undefined;
  /** For a table's narrow column. */
  isStacked?: boolean;
}

export function StatusLine({ tone, label, detail, isStacked }: StatusLineProps): ReactNode {
  if (!isStacked || !detail)
    return <StatusBadge tone={tone} label={detail ? `${label} · ${detail}` : label} />;
  return (
    <>
      <StatusBadge tone={tone} label={label} />
      <Box sx={{ typography: 'caption', lineHeight: 1.3, color: 'text.secondary' }}>{detail}</Box>
    </>
  );
}
