import WithdrawIcon from '@mui/icons-material/DeleteOutlined';
import OfferIcon from '@mui/icons-material/LocalOfferOutlined';
import { Alert, Button, Card, Divider, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { servesRoute } from '@domain/freight/borders';
import type { LoadOffer, Shipment } from '../../../shared/api/types';
import { useLocale } from '../../../shared/i18n/locale';
import { useHasDuty } from '../../../shared/routing/duty';
import { useVisit } from '../../../shared/routing/visit';
import { EmptyState } from '../../../shared/ui/empty-state';
import { Section } from '../../../shared/ui/heading';
import { IconAction } from '../../../shared/ui/icon-action';
import { moneyInWords } from '../../../shared/ui/money';
import { QueryView } from '../../../shared/ui/query-view';
import { CounterOfferHistory } from '../../core/offers/counter-offer-history';
import { CounterOfferTurn } from '../../core/offers/counter-offer-turn';
import { OfferObstacle } from '../../core/offers/offer-obstacle';
import { BreakdownLines } from '../../ledger/money-lines';
import { may } from '../shipments/shipment-state';
import { TermChanges } from '../shipments/term-changes';
import { BookNowCard } from './book-now-card';
import { useStandBy } from './offer-commands';
import { useMyLoadOffers } from './offer-queries';
import { OfferFacts, OfferStageBadge } from './offer-terms';
import { isOnOrder } from './order-offers';
import { useOfferActions } from './use-offer-actions';

interface OwnOfferProps {
  offer: LoadOffer;
  onAction: (action: 'edit' | 'withdraw' | 'accept_counter' | 'decline_counter') => void;
}

function StandBy({ offer }: { offer: LoadOffer }): ReactNode {
  const { t } = useLocale();
  const standBy = useStandBy(offer);
  return (
    <Button variant="contained" loading={standBy.isPending} onClick={() => standBy.mutate()}>
      {t('shipmentOffers.standBy.action', { price: moneyInWords(t, offer.priceOffered) })}
    </Button>
  );
}

function OwnOffer({ offer, onAction }: OwnOfferProps): ReactNode {
  const { t } = useLocale();
  const owesAnswer = offer.allowedActions.includes('accept_counter');
  return (
    <Card>
      <Stack spacing={2} sx={{ p: 2 }}>
        {offer.obstacle ? (
          <OfferObstacle offer={offer} />
        ) : (
          <div>
            <OfferStageBadge offer={offer} />
          </div>
        )}
        {offer.rejectionReason && (
          <Alert
            severity="info"
            role="note"
            icon={false}
            sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
          >
            {t('common.requiredReason')}: <bdi>{offer.rejectionReason}</bdi>
          </Alert>
        )}
        <BreakdownLines
          breakdown={offer.breakdown}
          side="carrier"
          priceLabel={isOnOrder(offer) ? t('orders.pricePerTruck') : undefined}
        />
        {offer.loadChanges && (
          <TermChanges changes={offer.loadChanges} headings={[t('shipments.changes.was'), t('credit.now')]} />
        )}
        <Divider />
        <OfferFacts offer={offer} />
        <CounterOfferHistory offer={offer} />
        {offer.allowedActions.includes('stand_by') && <StandBy offer={offer} />}
        {!owesAnswer && (
          <Stack direction="row" spacing={1} sx={{ '&:empty': { display: 'none' } }}>
            {offer.allowedActions.includes('edit') && (
              <Button variant="outlined" onClick={() => onAction('edit')} sx={{ flex: 1 }}>
                {t('offers.action.edit')}
              </Button>
            )}
            {offer.allowedActions.includes('withdraw') && (
              <Button color="error" onClick={() => onAction('withdraw')}>
                {t('offers.action.withdraw')}
              </Button>
            )}
          </Stack>
        )}
      </Stack>
      {owesAnswer && (
        <CounterOfferTurn offer={offer} onAction={onAction}>
          <IconAction label={t('offers.action.withdraw')} onClick={() => onAction('withdraw')}>
            <WithdrawIcon />
          </IconAction>
        </CounterOfferTurn>
      )}
    </Card>
  );
}

function LatestOffer({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const latest = useMyLoadOffers({ on: shipment, limit: 1 });
  const [open, dialog] = useOfferActions(shipment);
  const isOperating = useHasDuty('operations');
  const offerButton = may(shipment, 'bid') && (
    <Button variant="contained" onClick={() => open({ action: 'bid' })}>
      {t('shipmentOffers.make')}
    </Button>
  );

  if (!isOperating && !latest.data?.total) return null;
  return (
    <Section title={t('offers.mine')}>
      {isOperating && !offerButton && shipment.myPart !== 'bidder' && (
        <Alert severity="info">
          {t(
            shipment.bidObstacle === 'carrier_not_verified'
              ? 'errors.carrier_not_verified'
              : 'shipmentOffers.closed',
          )}
        </Alert>
      )}
      <QueryView query={latest}>
        {({ items: [offer] }) =>
          offer ? (
            <>
              <OwnOffer offer={offer} onAction={(action) => open({ action, offer })} />
              {offerButton}
            </>
          ) : (
            offerButton && (
              <EmptyState
                icon={<OfferIcon />}
                title={t('offers.noneOfMine')}
                hint={t('shipmentOffers.makeHint')}
                action={offerButton}
              />
            )
          )
        }
      </QueryView>
      {dialog}
    </Section>
  );
}

/** A carrier's ways to a load that it has not won: the client's own price, and its latest offer or a new one. */
export function MyShipmentOffer({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const isOutOfReach = !servesRoute(useVisit().user.countriesServed, shipment.stops);
  return (
    <Stack spacing={3}>
      {isOutOfReach && may(shipment, 'bid') && (
        <Alert severity="warning" role="note">
          {t('border.notServed.carrier')}
        </Alert>
      )}
      <BookNowCard shipment={shipment} givesWay={shipment.myPart === 'bidder'} />
      <LatestOffer shipment={shipment} />
    </Stack>
  );
}
