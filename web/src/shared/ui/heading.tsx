import { Box, Stack, Typography, type TypographyProps } from '@mui/material';
import { type PropsWithChildren, type ReactNode, useId } from 'react';
import { formatTotal } from '../format/numbers';
import { COLORS } from '../theme/colors';
import { PageTitle } from './page-title';

interface HeadingProps {
  title: string;
  total?: number;
  action?: ReactNode;
}

const SPREAD = { alignItems: 'center', justifyContent: 'space-between', flexWrap: 'wrap' };

export function Total({ total }: Pick<HeadingProps, 'total'>): ReactNode {
  if (total === undefined) return null;
  return (
    <>
      {' '}
      <Box
        component="bdi"
        dir="ltr"
        sx={{
          display: 'inline-block',
          verticalAlign: 'middle',
          mx: 0.5,
          px: 1.25,
          borderRadius: 4,
          fontSize: '0.875rem',
          lineHeight: 1.8,
          color: 'primary.main',
          bgcolor: COLORS.tealWash,
        }}
      >
        {formatTotal(total)}
      </Box>
    </>
  );
}

export function PageHeader({
  title,
  subtitle,
  total,
  action,
}: HeadingProps & { subtitle: string }): ReactNode {
  return (
    <Stack direction="row" spacing={2} sx={SPREAD}>
      <PageTitle title={title} />
      <Box sx={{ minWidth: 0 }}>
        <Typography variant="h1">
          {title}
          <Total total={total} />
        </Typography>
        <Typography color="textSecondary" sx={{ mt: 0.5 }}>
          {subtitle}
        </Typography>
      </Box>
      {action}
    </Stack>
  );
}

export function Section({ title, total, action, children }: PropsWithChildren<HeadingProps>): ReactNode {
  const headingId = useId();
  return (
    <Stack component="section" aria-labelledby={headingId} spacing={1.5} sx={{ minWidth: 0 }}>
      <Stack direction="row" spacing={1} sx={{ ...SPREAD, minHeight: 42 }}>
        <Typography id={headingId} variant="h2">
          {title}
          <Total total={total} />
        </Typography>
        {action}
      </Stack>
      {children}
    </Stack>
  );
}

/** Small, quiet text that explains what stands beside it. */
export function Hint(props: TypographyProps): ReactNode {
  return <Typography variant="body2" color="textSecondary" {...props} />;
}
