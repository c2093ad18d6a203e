import { Stack } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';

/** Choices and buttons side by side, on as many lines as they need. */
export function Toolbar({ children }: PropsWithChildren): ReactNode {
  return (
    <Stack
      direction="row"
      spacing={1.5}
      sx={{ alignItems: 'end', flexWrap: 'wrap', '&:empty': { display: 'none' } }}
    >
      {children}
    </Stack>
  );
}
