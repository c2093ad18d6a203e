import { Box, ButtonBase, Typography } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'react-router';
import { LIMITS } from '@domain/core/limits';
import { api } from '../../../shared/api/client';
import { useRead } from '../../../shared/api/reads';
import { formatCount } from '../../../shared/format/numbers';
import { COLORS } from '../../../shared/theme/colors';
import { PLAIN_LIST } from '../../../shared/theme/styles';
import { PageHeader, Section } from '../../../shared/ui/heading';
import { Loading } from '../../../shared/ui/loading';
import { QueryView } from '../../../shared/ui/query-view';
import { Permitted } from '../actions/permitted';
import { type Label, useConsoleLocale } from '../i18n/console-locale';
import { DiskAlert, FlowAlert, useFlow } from '../queues/flow';
import { listPath } from '../resources/resource';
import { GoLive } from './go-live';

// The chart library is the heavy part, and what needs attention should not wait for it.
const Trends = lazy(() => import('./trends'));

const POLL_EVERY_MS = 60_000;

const MATTERS = [
  ['carriersToVerify', listPath('partners', { isVerified: false, isBlocked: false })],
  ['papersToReview', listPath('company-papers', { status: 'pending' })],
  ['linesToMatch', listPath('statement-lines', { status: 'waiting' })],
  ['approvalsToDecide', listPath('approvals', { status: 'pending' })],
  ['topUpsToConfirm', listPath('top-ups', { status: 'pending' })],
  ['loadsWithNoOffers', listPath('shipments', { hasNoOffers: true })],
  ['lateTrips', listPath('shipments', { isLate: true })],
  ['disputes', listPath('shipments', { isDisputed: true })],
  ['extrasToDecide', listPath('proposals', { isReferred: true })],
  ['overdueBills', listPath('bills', { overdue: true, side: 'client' })],
  ['payoutsToConfirm', listPath('payouts', { status: 'pending' })],
  ['newMessages', listPath('contact-messages', { status: 'new' })],
] as const;

const TILE = {
  display: 'flex',
  flexDirection: { xs: 'column', sm: 'row' },
  justifyContent: 'flex-start',
  alignItems: { xs: 'flex-start', sm: 'center' },
  columnGap: 2,
  height: '100%',
  px: 2,
  py: 1.5,
  border: 1,
  borderRadius: 1.5,
  borderColor: 'divider',
  color: 'text.secondary',
  bgcolor: 'background.paper',
  '&:hover': { borderColor: 'primary.main' },
};
const CALLING = { borderColor: COLORS.amber, color: 'text.primary', bgcolor: COLORS.amberWash };

/** A count that is not known shows as a dash, never as nothing to do. */
function Tile({ label, to, count }: { label: Label; to: string; count: number | undefined }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <li>
      <ButtonBase component={Link} to={to} sx={[TILE, Boolean(count) && CALLING]}>
        <Typography component="bdi" dir="ltr" variant="h1">
          {count === undefined ? '–' : formatCount(count, LIMITS.attentionCount)}
        </Typography>{' '}
        <Typography sx={{ fontWeight: 500 }}>{t(label)}</Typography>
      </ButtonBase>
    </li>
  );
}

export function Dashboard(): ReactNode {
  const { t } = useConsoleLocale();
  const flow = useFlow().data;
  const attention = useRead(
    ['dashboard', 'attention'],
    () => api.GET('/api/v0.1/admin/dashboard/attention'),
    { refetchInterval: POLL_EVERY_MS },
  );
  return (
    <>
      <PageHeader title={t('admin.dashboard.title')} subtitle={t('admin.dashboard.subtitle')} />
      {flow && !flow.isFlowing && <FlowAlert flow={flow} />}
      {flow && <DiskAlert flow={flow} />}
      <Permitted to="changeSettings">
        <GoLive />
      </Permitted>
      <Section title={t('admin.dashboard.attention')}>
        <QueryView query={attention}>
          {(counts) => (
            <Box
              component="ul"
              sx={{
                ...PLAIN_LIST,
                display: 'grid',
                gap: 1.5,
                gridTemplateColumns: { xs: 'repeat(2, 1fr)', sm: 'repeat(3, 1fr)', lg: 'repeat(4, 1fr)' },
              }}
            >
              {MATTERS.map(([name, to]) => (
                <Tile key={name} label={`admin.dashboard.matter.${name}`} to={to} count={counts[name]} />
              ))}
              <Tile
                label="admin.dashboard.matter.failedJobs"
                to="/admin/queues"
                count={flow?.isRedisReachable ? flow.failedJobs : undefined}
              />
            </Box>
          )}
        </QueryView>
      </Section>
      <Suspense fallback={<Loading />}>
        <Trends />
      </Suspense>
    </>
  );
}
