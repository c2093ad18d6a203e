import { Avatar } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { COLORS } from '../theme/colors';

/** Stands where a person's picture would. */
export function IconAvatar({ children }: PropsWithChildren): ReactNode {
  return (
    <Avatar variant="rounded" sx={{ color: 'primary.main', bgcolor: COLORS.tealWash }}>
      {children}
    </Avatar>
  );
}
