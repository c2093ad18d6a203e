import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDateTime } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { Money } from '../../../shared/ui/money';
import { StatusBadge } from '../../../shared/ui/status-badge';
import type { ListedShipment } from './listed-shipment';
import { LoadRow } from './load-row';
import {
  awaitsMyAnswer,
  isIncluded,
  isParty,
  may,
  myTurnOf,
  pendingOffersOn,
  standsForItsOrder,
} from './shipment-state';
import { ShipmentStatusBadge } from './shipment-status';

/** What was charged or agreed. Before there is a price, a client sees its offers and a carrier the Book now price or the weight. */
export function Price({ shipment }: { shipment: ListedShipment }): ReactNode {
  const { t } = useLocale();
  const money =
    shipment.stage === 'cancelled'
      ? shipment.charged
      : (shipment.charged ?? shipment.linesTotal ?? shipment.breakdown);
  if (isIncluded(shipment) && shipment.stage !== 'cancelled' && !shipment.lines?.length) {
    return (
      <Typography component="span" variant="body2" color="textSecondary">
        {t('callOffs.included.short')}
      </Typography>
    );
  }
  if (money?.total) {
    const side = shipment.myPart === 'haulier' ? 'earnings' : 'total';
    return (
      <>
        <Money rials={money[side]} />
        <Typography component="span" variant="caption" color="textSecondary" sx={{ display: 'block' }}>
          {t(`shipments.amount.${shipment.stage === 'cancelled' ? 'fee' : 'freight'}.${side}`)}
        </Typography>
      </>
    );
  }
  if (shipment.stage !== 'receiving_offers') return null;
  if (shipment.bookNowPrice && may(shipment, 'book_now')) return <Money rials={shipment.bookNowPrice} />;
  return (
    <Typography component="span" variant="body2" color="textSecondary">
      {isParty(shipment)
        ? t('contracts.offerCount', { smart_count: pendingOffersOn(shipment) })
        : t('shipments.kilograms', { weight: formatNumber(shipment.weightKg) })}
    </Typography>
  );
}

export function Badge({
  shipment,
  showsTurn,
  standsForOrder,
  isStacked,
}: ShipmentRowProps & { isStacked?: boolean }): ReactNode {
  const { t } = useLocale();
  const turn = showsTurn && (awaitsMyAnswer(shipment) ? 'answer' : myTurnOf(shipment));
  if (turn) return <StatusBadge tone="warning" label={t(`shipments.todo.${turn}`)} />;
  const { order } = shipment;
  if (order && standsForOrder && order.cancelledCount < order.truckCount)
    return (
      <StatusBadge
        tone={order.openCount > 0 ? 'info' : 'success'}
        label={t('orders.covered', { covered: order.coveredCount, total: order.truckCount })}
      />
    );
  // It also says what the price beside it is.
  if (may(shipment, 'book_now')) return <StatusBadge tone="warning" label={t('shipments.bookNow')} />;
  if (shipment.myPart === 'bidder') return <StatusBadge tone="success" label={t('shipments.offered')} />;
  return <ShipmentStatusBadge shipment={shipment} isStacked={isStacked} />;
}

interface ShipmentRowProps {
  shipment: ListedShipment;
  /** Says what the reader is to do, in place of the status. */
  showsTurn?: boolean;
  /** Says how far the order is covered, in place of this one load's state and price. */
  standsForOrder?: boolean;
}

export function ShipmentRow({ shipment, showsTurn = false, ...props }: ShipmentRowProps): ReactNode {
  const { t, language } = useLocale();
  const { area } = useVisit();
  const { callOff, order, assignBy, myPart } = shipment;
  const isOpen = shipment.stage === 'receiving_offers';
  const standsForOrder = standsForItsOrder(shipment, props.standsForOrder === true);
  const trucks =
    order &&
    (standsForOrder
      ? t('orders.trucks', { count: order.truckCount })
      : isOpen
        ? t('orders.wanted', { count: order.openCount })
        : t('orders.truckOf', { number: order.truckNumber, total: order.truckCount }));
  return (
    <LoadRow
      to={`/${area}/${isParty(shipment) ? 'shipments' : 'new-requests'}/${shipment._id}`}
      load={shipment}
      deadline={
        assignBy && myPart === 'haulier'
          ? t('callOffs.confirmBy', { time: formatDateTime(assignBy, language) })
          : undefined
      }
      trucks={trucks}
      codes={[shipment.reference, standsForOrder ? undefined : shipment.truck?.plateNumber]}
      contractNumber={callOff?.contractNumber}
      note={shipment.myPart === 'owner' ? shipment.cargoDescription : fullNameOf(shipment.client)}
      price={(isOpen || !standsForOrder) && <Price shipment={shipment} />}
      badge={<Badge shipment={shipment} showsTurn={showsTurn} standsForOrder={standsForOrder} />}
    />
  );
}
