import { Alert, Box, Button, Card, Stack, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { hasOpenCounter } from '@domain/core/counter-offers';
import type { LoadOffer } from '../../../shared/api/types';
import { formatRials } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { Money } from '../../../shared/ui/money';
import { PartyAvatar } from '../../../shared/ui/party-avatar';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { VerifiedBadge } from '../../../shared/ui/verified-badge';
import { CarrierName } from '../../core/offers/carrier-name';
import { CounterOfferHistory } from '../../core/offers/counter-offer-history';
import type { AboutCarrier } from '../../core/offers/offer';
import { OfferObstacle } from '../../core/offers/offer-obstacle';
import { OfferFacts } from './offer-terms';
import { isOnOrder } from './order-offers';

// The rows are the list's own, so that prices and terms stand level whatever the length of a name.
const CARD = {
  display: 'grid',
  gridRow: 'span 5',
  gridTemplateRows: 'subgrid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  p: 2,
};

interface ShipmentOfferCardProps {
  offer: LoadOffer;
  /** By which figure it is the lowest, if it is. */
  lowestBy?: 'price' | 'total';
  aboutCarrier: AboutCarrier;
  onAction: (action: 'accept' | 'counter' | 'reject') => void;
}

/** An offer as its client weighs it. */
export function ShipmentOfferCard({
  offer,
  lowestBy,
  aboutCarrier,
  onAction,
}: ShipmentOfferCardProps): ReactNode {
  const { t } = useLocale();
  const nameId = useId();
  const { price, vat, total } = offer.breakdown;
  return (
    <Card
      component="article"
      aria-labelledby={nameId}
      sx={{ ...CARD, borderColor: lowestBy ? 'primary.light' : undefined }}
    >
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
        <PartyAvatar party={offer.carrierId} />
        <Box sx={{ minWidth: 0 }}>
          <Typography id={nameId} variant="h3">
            <CarrierName offer={offer} />
          </Typography>
          {offer.isCarrierVerified && <VerifiedBadge />}
        </Box>
      </Stack>
      <div>
        <Stack direction="row" spacing={1} sx={{ alignItems: 'center', flexWrap: 'wrap' }}>
          <Typography component="p" variant="h2" color="primary" sx={{ fontSize: '1.5rem' }}>
            <Money rials={total} />
          </Typography>
          {isOnOrder(offer) && <Hint>{t('orders.aTruck')}</Hint>}
          {lowestBy && <StatusBadge tone="success" label={t(`shipmentOffers.lowest.${lowestBy}`)} />}
        </Stack>
        <Hint>
          {vat > 0
            ? t('shipmentOffers.withVat', { price: formatRials(price), vat: formatRials(vat) })
            : t(offer.servesRoute === undefined ? 'shipmentOffers.noVat' : 'border.zeroRated')}
        </Hint>
      </div>
      <Stack spacing={2}>
        <OfferObstacle offer={offer} />
        {isOnOrder(offer) && offer.isBeyondFleet && (
          <Alert severity="warning" role="note">
            {t('orders.beyondFleet')}
          </Alert>
        )}
        {offer.servesRoute === false && (
          <Alert severity="warning" role="note">
            {t('border.notServed.client')}
          </Alert>
        )}
        <OfferFacts offer={offer} />
        <CounterOfferHistory offer={offer} />
      </Stack>
      <Stack spacing={1}>{aboutCarrier(offer.carrierId._id)}</Stack>
      <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', alignContent: 'end' }}>
        {offer.allowedActions.includes('accept') && (
          <Button
            fullWidth
            variant={hasOpenCounter(offer) ? 'outlined' : 'contained'}
            onClick={() => onAction('accept')}
          >
            {t('offers.action.award')}
          </Button>
        )}
        {offer.allowedActions.includes('counter') && (
          <Button variant="outlined" onClick={() => onAction('counter')} sx={{ flex: 1 }}>
            {t('counterOffers.action.counter')}
          </Button>
        )}
        {offer.allowedActions.includes('reject') && (
          <Button color="error" onClick={() => onAction('reject')}>
            {t('offers.action.reject')}
          </Button>
        )}
      </Stack>
    </Card>
  );
}
