import DeadLinkIcon from '@mui/icons-material/LinkOffOutlined';
import { Box, Card, Container, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { ShipmentStatus } from '@domain/freight/shipments';
import { endsOf } from '@domain/freight/stops';
import { TripMap } from '../../features/freight/map/trip-map';
import { isDeadLink, type Tracking, useTracking } from '../../features/freight/tracking/tracking-queries';
import { TrackingTimeline } from '../../features/freight/tracking/tracking-timeline';
import { Lane } from '../../shared/catalogues/lane';
import { truckTypeName } from '../../shared/catalogues/names';
import { formatLocal, formatWindow } from '../../shared/format/dates';
import { useLocale } from '../../shared/i18n/locale';
import type { Tone } from '../../shared/theme/colors';
import { CARD_PADDING } from '../../shared/theme/styles';
import { EmptyState } from '../../shared/ui/empty-state';
import { Fact, Facts } from '../../shared/ui/facts';
import { Section } from '../../shared/ui/heading';
import { PageTitle } from '../../shared/ui/page-title';
import { QueryView } from '../../shared/ui/query-view';
import { StatusBadge } from '../../shared/ui/status-badge';
import { PublicFooter } from './frame/public-footer';
import { PublicHeader } from './frame/public-header';

/** By status and not by stage: a dispute over money is no business of whoever holds the link. */
const TONE_OF: Record<ShipmentStatus, Tone> = {
  receiving_offers: 'info',
  processing: 'info',
  planned: 'info',
  going: 'warning',
  completed: 'success',
  cancelled: 'error',
};

function Summary({ tracking }: { tracking: Tracking }): ReactNode {
  const { t, language } = useLocale();
  const { status, carrierName, plateNumber, reference } = tracking;
  return (
    <Card component={Stack} spacing={2} sx={{ p: CARD_PADDING }}>
      <Stack spacing={0.5}>
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
          <Typography color="textSecondary">
            <bdi dir="ltr">{tracking.number}</bdi>
          </Typography>
          <StatusBadge tone={TONE_OF[status]} label={t(`tracking.status.${status}`)} />
        </Stack>
        <Lane origin={tracking.pickUpPlace} destination={tracking.destinationPlace} variant="h1" />
      </Stack>
      <Facts minWidth={136}>
        <Fact label={t('tracking.pickUp')}>{formatWindow(endsOf(tracking.stops).pickUp, language)}</Fact>
        <Fact label={t('tracking.due')}>
          {formatLocal(
            tracking.deliveringTime ?? tracking.dropOffDate,
            language,
            endsOf(tracking.stops).dropOff.country,
          )}
        </Fact>
        <Fact label={t('tracking.client')}>
          <bdi>{tracking.clientName}</bdi>
        </Fact>
        <Fact label={t('tracking.carrier')}>{carrierName && <bdi>{carrierName}</bdi>}</Fact>
        <Fact label={t('tracking.truck')}>{truckTypeName(tracking.truckType, language)}</Fact>
        <Fact label={t('tracking.plate')}>{plateNumber && <bdi dir="ltr">{plateNumber}</bdi>}</Fact>
        <Fact label={t('tracking.reference')}>{reference && <bdi>{reference}</bdi>}</Fact>
      </Facts>
    </Card>
  );
}

function Trip({ tracking }: { tracking: Tracking }): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <Summary tracking={tracking} />
      <Box sx={{ display: 'grid', gap: 3, gridTemplateColumns: { xs: '1fr', md: '2fr 1fr' } }}>
        <Section title={t('tracking.where')}>
          <TripMap shipment={tracking} />
        </Section>
        <Section title={t('tracking.timeline')}>
          <Card sx={{ p: CARD_PADDING }}>
            <TrackingTimeline tracking={tracking} />
          </Card>
        </Section>
      </Box>
    </>
  );
}

export default function TrackingPage(): ReactNode {
  const { t } = useLocale();
  const query = useTracking(useParams().token ?? '');
  return (
    <Stack sx={{ minHeight: '100dvh' }}>
      <PageTitle title={t('tracking.title')} />
      <PublicHeader />
      <Container component="main" sx={{ flex: 1, py: 3 }}>
        <Stack spacing={2}>
          <Typography component="h1" variant="h2">
            {t('tracking.title')}
          </Typography>
          {isDeadLink(query.error) ? (
            <EmptyState icon={<DeadLinkIcon />} title={t('tracking.dead')} hint={t('tracking.deadHint')} />
          ) : (
            <QueryView query={query}>{(tracking) => <Trip tracking={tracking} />}</QueryView>
          )}
        </Stack>
      </Container>
      <PublicFooter />
    </Stack>
  );
}
