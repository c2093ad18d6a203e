import OfferIcon from '@mui/icons-material/LocalOfferOutlined';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Shipment } from '../../../shared/api/types';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { EmptyState } from '../../../shared/ui/empty-state';
import { Section } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import type { AboutCarrier } from '../../core/offers/offer';
import { pendingOffersOn } from '../shipments/shipment-state';
import { ShipmentOfferCard } from './offer-card';
import { usePendingOffers } from './offer-queries';
import { BookNowCard } from './book-now-card';
import { rank } from './ranking';
import { useOfferActions } from './use-offer-actions';

const SIDE_BY_SIDE = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(290px, 100%), 1fr))',
};

/** The offers that a load's owner can choose among. */
export function OfferComparison({
  shipment,
  aboutCarrier,
}: {
  shipment: Shipment;
  aboutCarrier: AboutCarrier;
}): ReactNode {
  const { t } = useLocale();
  const pending = usePendingOffers(shipment);
  const { ranked, lowestBy } = rank(pending.data ?? [], Boolean(useVisit().user.vatNumber));
  const [open, dialog] = useOfferActions(shipment);
  return (
    <Section title={t('shipmentOffers.title')} total={pending.data?.length}>
      <BookNowCard shipment={shipment} givesWay={pendingOffersOn(shipment) > 0} />
      <QueryView query={pending}>
        {(offers) =>
          offers.length === 0 ? (
            <EmptyState
              icon={<OfferIcon />}
              title={t('shipmentOffers.nonePending')}
              hint={shipment.myPart === 'owner' ? t('offers.emptyHint') : undefined}
            />
          ) : (
            <Box sx={SIDE_BY_SIDE}>
              {ranked.map((offer) => (
                <ShipmentOfferCard
                  key={offer._id}
                  offer={offer}
                  aboutCarrier={aboutCarrier}
                  lowestBy={lowestBy(offer)}
                  onAction={(action) => open({ action, offer })}
                />
              ))}
            </Box>
          )
        }
      </QueryView>
      {dialog}
    </Section>
  );
}
