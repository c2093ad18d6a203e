import { Stack, Typography } from '@mui/material';
import { type PropsWithChildren, type ReactNode, useId } from 'react';

export function FormSection({
  title,
  action,
  children,
}: PropsWithChildren<{ title: string; action?: ReactNode }>): ReactNode {
  const titleId = useId();
  return (
    <Stack role="group" aria-labelledby={titleId} spacing={2} sx={{ minWidth: 0 }}>
      <Stack
        direction="row"
        sx={{ alignItems: 'center', justifyContent: 'space-between', '& > div': { my: -1 } }}
      >
        <Typography id={titleId} component="h2" variant="h3" color="primary">
          {title}
        </Typography>
        {action}
      </Stack>
      {children}
    </Stack>
  );
}
