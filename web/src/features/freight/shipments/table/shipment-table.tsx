import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Side } from '@domain/core/roles';
import { refreshShipments } from '../../../../shared/api/deal-reads';
import { formatDateTime } from '../../../../shared/format/dates';
import { fullNameOf } from '../../../../shared/format/names';
import { useLocale } from '../../../../shared/i18n/locale';
import { COLORS } from '../../../../shared/theme/colors';
import { Clipped, type Column } from '../../../../shared/ui/table/data-table';
import { type ListProps, TableList } from '../../../../shared/ui/table/table-list';
import type { ListedShipment } from '../listed-shipment';
import { Badge, Price } from '../shipment-row';
import { standsForItsOrder } from '../shipment-state';
import { carrierActions, clientActions } from './bulk-actions';
import { CrewCell, DateCell, NumberCell, RouteCell } from './load-cells';

interface ShipmentTableProps extends ListProps<ListedShipment> {
  side: Side;
  listsOrders: boolean;
}

export default function ShipmentTable({ side, listsOrders, ...list }: ShipmentTableProps): ReactNode {
  const { t, language } = useLocale();
  const isOrder = (shipment: ListedShipment): boolean => standsForItsOrder(shipment, listsOrders);
  const pathOf = ({ _id }: ListedShipment): string => `/${side}/shipments/${_id}`;
  const trucksOf = (shipment: ListedShipment): string | undefined =>
    shipment.order &&
    (isOrder(shipment)
      ? t('orders.trucks', { count: shipment.order.truckCount })
      : t('orders.truckOf', { number: shipment.order.truckNumber, total: shipment.order.truckCount }));

  const columns: Column<ListedShipment>[] = [
    {
      heading: t('shipments.column.number'),
      sort: 'created_at',
      cell: (shipment) => (
        <>
          <NumberCell load={shipment} to={pathOf(shipment)} />
          <Clipped isQuiet text={shipment.callOff?.contractNumber} />
          <Clipped isQuiet text={trucksOf(shipment)} />
        </>
      ),
    },
    {
      heading: t('shipments.field.reference'),
      sort: 'reference',
      cell: ({ reference, costCentre }) => (
        <>
          <Clipped text={reference} />
          <Clipped isQuiet text={costCentre} />
        </>
      ),
    },
    {
      heading: t('shipments.column.route'),
      cell: (shipment) => <RouteCell load={shipment} cargo={shipment.cargoDescription} />,
    },
    {
      heading: t('shipments.stop.pickUp'),
      sort: 'pickUpDate',
      cell: ({ pickUpDate, pickUpPlace }) => <DateCell iso={pickUpDate} place={pickUpPlace} />,
    },
    {
      heading: t(side === 'client' ? 'account.role.carrier' : 'account.role.client'),
      cell(shipment) {
        const party = side === 'client' ? shipment.carrier : shipment.client;
        return party && !isOrder(shipment) && <Clipped text={fullNameOf(party)} />;
      },
    },
    {
      heading: t('trips.truck'),
      cell: (shipment) => !isOrder(shipment) && <CrewCell truck={shipment.truck} driver={shipment.driver} />,
    },
    {
      heading: t('shipments.column.amount'),
      isFigure: true,
      cell: (shipment) =>
        (shipment.stage === 'receiving_offers' || !isOrder(shipment)) && (
          <Box sx={{ fontWeight: 600, '& *': { fontSize: 'inherit', lineHeight: 'inherit' } }}>
            <Price shipment={shipment} />
          </Box>
        ),
    },
    {
      heading: t('shipments.field.status'),
      sort: 'stage',
      cell: (shipment) => (
        <>
          <Badge isStacked shipment={shipment} standsForOrder={isOrder(shipment)} />
          {side === 'carrier' && shipment.assignBy && (
            <Box sx={{ typography: 'caption', color: COLORS.amberInk }}>
              {t('callOffs.confirmBy', { time: formatDateTime(shipment.assignBy, language) })}
            </Box>
          )}
        </>
      ),
    },
  ];

  return (
    <TableList
      {...list}
      label={t(`shipments.title.${side}`)}
      columns={columns}
      nameOf={({ number }) => number}
      pathOf={pathOf}
      actions={side === 'client' ? clientActions(t, isOrder) : carrierActions(t)}
      refresh={refreshShipments}
    />
  );
}
