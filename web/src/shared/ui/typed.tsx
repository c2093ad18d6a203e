import { Typography, type TypographyProps } from '@mui/material';
import type { ReactNode } from 'react';

/** What somebody wrote, in its own direction and with its own lines. */
export function Typed({ text, ...props }: TypographyProps & { text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <Typography {...props} sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      <bdi>{text}</bdi>
    </Typography>
  );
}
