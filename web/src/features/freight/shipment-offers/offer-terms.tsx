import type { ReactNode } from 'react';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { hasOpenCounter } from '@domain/core/counter-offers';
import type { ShipmentOfferStage } from '@domain/freight/shipments';
import type { LoadOffer } from '../../../shared/api/types';
import { truckTypeName } from '../../../shared/catalogues/names';
import { formatLocal } from '../../../shared/format/dates';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import type { Tone } from '../../../shared/theme/colors';
import { Fact, Facts } from '../../../shared/ui/facts';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { StatusLine } from '../shipments/status-line';
import { isOnOrder, trucksLeftOf } from './order-offers';

const TONES: Partial<Record<ShipmentOfferStage, Tone>> = {
  pending: 'info',
  accepted: 'success',
  superseded: 'success',
};

export function OfferStageBadge({ offer, isStacked }: { offer: LoadOffer; isStacked?: boolean }): ReactNode {
  const { t } = useLocale();
  if (offer.obstacle === 'load_changed')
    return <StatusBadge tone="warning" label={t('shipmentOffers.standBy.badge')} />;
  if (offer.obstacle) return <StatusBadge tone="error" label={t('offers.obstructed')} />;
  if (isOnOrder(offer) && offer.status === 'accepted')
    return (
      <StatusBadge
        tone="success"
        label={t('orders.accepted', { accepted: offer.acceptedCount, total: offer.truckCount })}
      />
    );
  if (offer.allowedActions.includes('accept_counter'))
    return <StatusBadge tone="warning" label={t('offers.todo.accept_counter')} />;
  const wait = hasOpenCounter(offer) ? 'shipments.awaits.myAnswer' : 'shipments.stage.unconfirmed';
  return (
    <StatusLine
      tone={TONES[offer.stage] ?? 'error'}
      label={t(`shipmentOffers.stage.${offer.stage}`)}
      detail={offer.stage === 'pending' ? t(wait) : undefined}
      isStacked={isStacked}
    />
  );
}

/** In one column, so that offers side by side line up. */
export function OfferFacts({ offer }: { offer: LoadOffer }): ReactNode {
  const { t, language } = useLocale();
  if (isOnOrder(offer)) {
    return (
      <Facts dense minWidth={400}>
        <Fact
          label={t(
            offer.status === 'pending' && offer.acceptedCount > 0 ? 'orders.stillOffered' : 'orders.offered',
          )}
        >
          {formatNumber(offer.status === 'pending' ? trucksLeftOf(offer) : offer.truckCount)}
        </Fact>
        <Fact label={t('orders.alreadyAccepted')}>
          {offer.acceptedCount > 0 && formatNumber(offer.acceptedCount)}
        </Fact>
        <Fact label={t('trips.crew')}>{t('orders.namedLater')}</Fact>
      </Facts>
    );
  }
  return (
    <Facts dense minWidth={400}>
      <Fact label={t('shipmentOffers.deliversBy')}>
        {formatLocal(offer.deliveringTime, language, countryOf(offer.shipment.dropOffPlace))}{' '}
        {offer.isLaterThanAsked && <StatusBadge tone="warning" label={t('shipmentOffers.laterThanAsked')} />}
      </Fact>
      <Fact label={t('trips.truck')}>
        {truckTypeName(offer.truck.truckType, language)} · <bdi dir="ltr">{offer.truck.plateNumber}</bdi>
      </Fact>
      <Fact label={t('trips.driver')}>
        <bdi>{offer.driver.name}</bdi>
      </Fact>
    </Facts>
  );
}
