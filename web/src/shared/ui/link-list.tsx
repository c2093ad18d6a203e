import NextIcon from '@mui/icons-material/ChevronRightOutlined';
import { Box, ListItemButton } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { Link } from 'react-router';
import { MIRRORED } from '../theme/styles';

export function LinkRow({ to, children }: PropsWithChildren<{ to: string }>): ReactNode {
  return (
    <li>
      <ListItemButton component={Link} to={to} sx={{ gap: 1, py: 1.5 }}>
        <Box sx={{ flex: 1, minWidth: 0, containerType: 'inline-size' }}>{children}</Box>
        <NextIcon color="action" sx={{ ...MIRRORED, display: { xs: 'none', sm: 'block' } }} />
      </ListItemButton>
    </li>
  );
}
