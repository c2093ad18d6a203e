import BoltIcon from '@mui/icons-material/BoltOutlined';
import { Alert, Box, Button, Card, Typography } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Shipment } from '../../../shared/api/types';
import type { LabelKey } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { Money } from '../../../shared/ui/money';
import { isParty, may } from '../shipments/shipment-state';

const BookNowDialog = lazy(() => import('./book-now-dialog'));
const BookOrderDialog = lazy(() => import('./book-order-dialog'));
const BookNowPriceDialog = lazy(() => import('./book-now-price-dialog'));

const CARD = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, p: 2 };

/** The reasons that keep a carrier from Book now, but not from bidding. */
const OBSTACLES: Partial<Record<string, LabelKey>> = {
  backed_out_before: 'errors.backed_out_before',
  carrier_not_verified: 'shipmentOffers.bookNowNeedsVerifying',
};

interface BookNowCardProps {
  shipment: Shipment;
  /** On a phone it goes after what stands beside it, so that an offer's price is in view. */
  givesWay?: boolean;
}

/** A load's Book now price, which its client may change and a carrier may take. */
export function BookNowCard({ shipment, givesWay = false }: BookNowCardProps): ReactNode {
  const { t } = useLocale();
  // A dialog keeps the price that it opened with. If that changes behind it, the server refuses its version.
  const [seen, setSeen] = useState<Shipment>();
  const { bookNowPrice: price } = shipment;
  const [maySet, mayTake] = [may(shipment, 'set_book_now'), may(shipment, 'book_now')];
  const isClientSide = isParty(shipment);
  const Booking = shipment.order ? BookOrderDialog : BookNowDialog;
  const Dialog = isClientSide ? BookNowPriceDialog : Booking;
  const obstacle = OBSTACLES[shipment.bookNowObstacle ?? ''];
  const hint = isClientSide ? (price ? 'set' : 'unset') : 'carrier';

  return (
    <>
      {(maySet || mayTake || (isClientSide && price !== undefined)) && (
        <Card
          role="group"
          aria-label={t('shipments.bookNow')}
          sx={{ ...CARD, order: { xs: Number(givesWay), sm: 0 } }}
        >
          <Box sx={{ flex: '100 1 240px' }}>
            <Typography sx={{ display: 'flex', alignItems: 'center', gap: 0.5, fontWeight: 600 }}>
              <BoltIcon fontSize="small" color="secondary" />
              {t('shipments.field.bookNowPrice')}
            </Typography>
            {price && (
              <Typography component="p" variant="h2" color="primary" sx={{ my: 0.5 }}>
                <Money rials={price} />{' '}
                {shipment.order && (
                  <Typography component="span" variant="body2" color="textSecondary">
                    {t('orders.aTruck')}
                  </Typography>
                )}
              </Typography>
            )}
            <Hint>{t(`bookNow.hint.${hint}`)}</Hint>
          </Box>
          {mayTake && (
            <Button
              variant="contained"
              color="secondary"
              onClick={() => setSeen(shipment)}
              sx={{ flex: '1 0 auto' }}
            >
              {t('shipments.bookNow')}
            </Button>
          )}
          {maySet && (
            <Button variant="outlined" onClick={() => setSeen(shipment)} sx={{ flex: '1 0 auto' }}>
              {t(price ? 'bookNow.change' : 'bookNow.set')}
            </Button>
          )}
        </Card>
      )}
      {!shipment.bidObstacle && obstacle && (
        <Alert severity="info" role="note">
          {t(obstacle)}
        </Alert>
      )}
      <Suspense>{seen && <Dialog shipment={seen} onClose={() => setSeen(undefined)} />}</Suspense>
    </>
  );
}
