import DoneIcon from '@mui/icons-material/TaskAltOutlined';
import { Alert, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import type { Side } from '@domain/core/roles';
import { useOffersOnMyTurn } from '../../features/contracts/contract-offers/offer-queries';
import { WaitingOfferRow } from '../../features/contracts/contract-offers/waiting-offer-row';
import { useMyLoadOffers } from '../../features/freight/shipment-offers/offer-queries';
import { OfferRow } from '../../features/freight/shipment-offers/offer-row';
import { useShipments } from '../../features/freight/shipments/shipment-queries';
import { ShipmentRow } from '../../features/freight/shipments/shipment-row';
import { useLocale } from '../../shared/i18n/locale';
import { OnDuty } from '../../shared/routing/duty';
import { DividedList } from '../../shared/ui/divided-list';
import { Section } from '../../shared/ui/heading';
import { QueryView } from '../../shared/ui/query-view';

const AT_FIRST = 5;

function Turns({ side }: { side: Side }): ReactNode {
  const { t } = useLocale();
  const [showsAll, setShowsAll] = useState(false);
  const limit = showsAll ? undefined : AT_FIRST;
  const shipments = useShipments(side, { isMyTurn: true, byOrder: true, limit });
  const contracts = useOffersOnMyTurn(side, limit);
  const loadOffers = useMyLoadOffers({ isMyTurn: true, limit }, { enabled: side === 'carrier' });
  const countered = side === 'carrier' ? loadOffers.data : { items: [], total: 0 };
  const total =
    shipments.data &&
    contracts.data &&
    countered &&
    shipments.data.total + contracts.data.total + countered.total;
  const hasMore =
    !showsAll && [shipments.data, contracts.data, countered].some((page) => page && page.total > AT_FIRST);

  return (
    <Section title={t('offers.waiting')} total={total}>
      <QueryView query={shipments}>
        {({ items: loads }) => (
          <QueryView query={contracts}>
            {({ items: offers }) =>
              total === 0 ? (
                <Alert role="note" icon={<DoneIcon />}>
                  <strong>{t('offers.nothingWaiting')}.</strong> {t(`offers.nothingWaitingHint.${side}`)}
                </Alert>
              ) : (
                <DividedList>
                  {countered?.items.map((offer) => (
                    <OfferRow key={offer._id} offer={offer} isCountered />
                  ))}
                  {loads.map((shipment) => (
                    <ShipmentRow key={shipment._id} shipment={shipment} showsTurn />
                  ))}
                  {offers.map((offer) => (
                    <WaitingOfferRow key={offer._id} offer={offer} side={side} />
                  ))}
                </DividedList>
              )
            }
          </QueryView>
        )}
      </QueryView>
      {loadOffers.isError && <QueryView query={loadOffers}>{() => null}</QueryView>}
      {hasMore && <Button onClick={() => setShowsAll(true)}>{t('common.showMore')}</Button>}
    </Section>
  );
}

/** "What needs me now?": the shipments and the contracts on which it is the reader's turn, which it never is for finance. */
export function WaitingForYou({ side }: { side: Side }): ReactNode {
  return (
    <OnDuty duty="operations">
      <Turns side={side} />
    </OnDuty>
  );
}
