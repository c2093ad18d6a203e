import { Box, Button, Card, LinearProgress, Link, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router';
import { isolate } from '@domain/core/language';
import { found } from '@domain/errors';
import type { Shipment } from '../../../shared/api/types';
import { fullNameOf } from '../../../shared/format/names';
import { ConfirmDialog } from '../../../shared/forms/confirm-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { COLORS } from '../../../shared/theme/colors';
import { CARD_PADDING, PLAIN_LIST } from '../../../shared/theme/styles';
import { Hint } from '../../../shared/ui/heading';
import type { DialogProps } from '../shipments/shipment-actions';
import { cancelRestOfOrder, useShipmentCommand } from '../shipments/shipment-commands';
import { may } from '../shipments/shipment-state';
import { ShipmentStatusBadge } from '../shipments/shipment-status';
import { useOwnLoads } from './order-queries';
const SHOWN_AT_FIRST = 5;

function CancelDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const cancel = useShipmentCommand('orders.done.cancel', (reason: string | undefined) =>
    cancelRestOfOrder(shipment, reason),
  );
  return (
    <ConfirmDialog
      isDestructive
      asksReason
      title={t('orders.cancelRest')}
      consequence={t('orders.consequence.cancel')}
      onConfirm={cancel.mutateAsync}
      onClose={onClose}
    />
  );
}

function TruckRow({ load, isShown }: { load: Shipment; isShown: boolean }): ReactNode {
  const { area } = useVisit();
  const who = [
    load.myPart !== 'haulier' && load.carrier && fullNameOf(load.carrier),
    load.truck?.plateNumber,
    load.containerNumber,
  ];
  return (
    <li>
      <Link
        component={RouterLink}
        to={`/${area}/shipments/${load._id}`}
        aria-current={isShown ? 'page' : undefined}
        color="textPrimary"
        underline="none"
        sx={{
          display: 'flex',
          alignItems: 'center',
          flexWrap: 'wrap',
          columnGap: 1.5,
          rowGap: 0.5,
          px: CARD_PADDING,
          py: 1,
          borderTop: 1,
          borderColor: 'divider',
          bgcolor: isShown ? COLORS.tealWash : undefined,
          '&:hover': { bgcolor: COLORS.tealWash },
        }}
      >
        <Typography component="bdi" dir="ltr" variant="body2" sx={{ fontWeight: 600 }}>
          {load.number}
        </Typography>
        <Typography variant="body2" sx={{ flex: '1 1 140px' }}>
          {who.flatMap((each) => (each ? isolate(each) : [])).join(' · ')}
        </Typography>
        <ShipmentStatusBadge shipment={load} />
      </Link>
    </li>
  );
}

/** How far an order is covered, with the trucks that are the reader's business. */
export function OrderPanel({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const [isCancelling, setIsCancelling] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const { truckCount: total, coveredCount: covered, openCount, cancelledCount } = found(shipment.order);
  const loads = useOwnLoads(shipment).data ?? [];
  const taken = loads.filter(({ stage }) => stage !== 'receiving_offers');
  const mayCancel = loads.some(
    (load) =>
      may(load, 'cancel') &&
      (load.stage === 'receiving_offers' || (load.stage === 'processing' && load.callOff)),
  );
  const toAssign = loads.filter((load) => may(load, 'assign') || may(load, 'confirm_call_off')).length;
  const rest = [
    openCount > 0 && t('orders.wanted', { count: openCount }),
    cancelledCount > 0 && t('orders.cancelled', { count: cancelledCount }),
  ];
  return (
    <Card role="group" aria-label={t('orders.title')}>
      <Stack spacing={1} sx={{ p: CARD_PADDING, py: 2 }}>
        <Stack
          direction="row"
          spacing={1}
          sx={{ alignItems: 'center', justifyContent: 'space-between', flexWrap: 'wrap' }}
        >
          <Typography variant="h2" role="status" component="p">
            {t('orders.covered', { covered, total })}
          </Typography>
          {mayCancel && (
            <Button size="small" color="error" onClick={() => setIsCancelling(true)}>
              {t('orders.cancelRest')}
            </Button>
          )}
          {toAssign > 1 && (
            <Button variant="contained" component={RouterLink} to="/carrier/call-offs">
              {t('orders.assignAll', { count: toAssign })}
            </Button>
          )}
        </Stack>
        <LinearProgress
          aria-hidden
          variant="determinate"
          value={(covered / total) * 100}
          sx={{ height: 8, borderRadius: 1, bgcolor: 'divider' }}
        />
        <Hint>{rest.filter(Boolean).join(' · ')}</Hint>
      </Stack>
      <Box component="ul" sx={PLAIN_LIST}>
        {taken.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((load) => (
          <TruckRow key={load._id} load={load} isShown={load._id === shipment._id} />
        ))}
      </Box>
      {!showsAll && taken.length > SHOWN_AT_FIRST && (
        <Button fullWidth onClick={() => setShowsAll(true)}>
          {t('common.showMore')}
        </Button>
      )}
      {isCancelling && <CancelDialog shipment={shipment} onClose={() => setIsCancelling(false)} />}
    </Card>
  );
}
