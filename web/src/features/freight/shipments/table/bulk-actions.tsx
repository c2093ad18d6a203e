import type { ReactNode } from 'react';
import { ReasonInput } from '../../../../shared/forms/reason-input';
import type { Translate } from '../../../../shared/i18n/labels';
import { useLocale } from '../../../../shared/i18n/locale';
import type { BulkAction } from '../../../../shared/ui/table/bulk-dialog';
import { CostCentreInput } from '../form/cost-centre-input';
import type { ListedShipment } from '../listed-shipment';
import {
  cancelRestOfOrder,
  cancelShipment,
  confirmDelivery,
  recordMilestone,
  updateShipment,
} from '../shipment-commands';
import { may } from '../shipment-state';
import { Payments } from './payments';

function Reason(): ReactNode {
  return <ReasonInput optional label={useLocale().t('common.reason')} />;
}

export function clientActions(
  t: Translate,
  isOrder: (row: ListedShipment) => boolean,
): BulkAction<ListedShipment>[] {
  return [
    {
      label: t('shipments.bulk.confirm.label'),
      consequence: t('shipments.bulk.confirm.consequence'),
      confirmLabel: t('trips.confirmAndPay'),
      Details: Payments,
      obstacleTo(row) {
        if (isOrder(row)) return t('shipments.bulk.confirm.order');
        return may(row, 'confirm') ? undefined : t('shipments.bulk.confirm.notDue');
      },
      send: confirmDelivery,
    },
    {
      label: t('shipments.changeCostCentre'),
      consequence: t('shipments.bulk.costCentre'),
      confirmLabel: t('common.save'),
      defaults: { costCentre: '' },
      Details: CostCentreInput,
      obstacleTo: () => undefined,
      send: (row, { costCentre }) => updateShipment(row, { costCentre }),
    },
    {
      label: t('shipments.bulk.cancel.label'),
      consequence: t('shipments.bulk.cancel.consequence'),
      isDestructive: true,
      defaults: { reason: '' },
      Details: Reason,
      obstacleTo(row) {
        const isOpen = isOrder(row)
          ? row.order?.openCount
          : row.stage === 'receiving_offers' && may(row, 'cancel');
        if (isOpen) return undefined;
        return t(may(row, 'cancel') ? 'shipments.bulk.cancel.taken' : 'errors.not_allowed_now');
      },
      send: (row, { reason }) =>
        isOrder(row) ? cancelRestOfOrder(row, reason) : cancelShipment(row, { reason, expectedFee: 0 }),
    },
  ];
}

export function carrierActions(t: Translate): BulkAction<ListedShipment>[] {
  return (['at_pickup', 'loaded', 'at_drop_off'] as const).map((milestone) => ({
    label: t(`trips.action.${milestone}`),
    consequence: t('trips.consequence.milestone'),
    confirmLabel: t('common.confirm'),
    obstacleTo: (row) => (may(row, milestone) ? undefined : t('errors.not_allowed_now')),
    send: (row) => recordMilestone(row, milestone),
  }));
}
