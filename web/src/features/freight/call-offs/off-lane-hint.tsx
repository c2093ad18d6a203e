import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { isAsAgreed } from '@domain/freight/call-offs';
import { usePlace } from '../../../shared/catalogues/known-places';
import { useLocale } from '../../../shared/i18n/locale';
import type { LaneContract } from '../../contracts/contracts/lane-contract';
import type { ShipmentValues } from '../shipments/form/shipment-values';
import { useRoute } from '../shipments/form/use-route';

export function OffLaneHint({ contract }: { contract: LaneContract }): ReactNode {
  const { t } = useLocale();
  const [pickUpPlace, dropOffPlace, truckType] = useWatch<
    ShipmentValues,
    ['pickUpPlace', 'dropOffPlace', 'truckType']
  >({
    name: ['pickUpPlace', 'dropOffPlace', 'truckType'],
  });
  const [from, to] = [usePlace(pickUpPlace), usePlace(dropOffPlace)];
  const hasStopsBetween = useRoute().route.length > 2;
  const isOffLane =
    from &&
    to &&
    truckType !== '' &&
    !isAsAgreed(contract, { from, to, truckType, weightKg: 0, hasStopsBetween });
  return (
    isOffLane && (
      <Alert severity="warning">
        {t(contract.laneId ? 'callOffs.quote.keepToLane' : 'callOffs.quote.offLane')}
      </Alert>
    )
  );
}
