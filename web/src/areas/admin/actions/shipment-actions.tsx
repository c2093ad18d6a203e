import type { ReactNode } from 'react';
import type { FleetKind } from '@domain/fleet/fleet';
import { isolate } from '@domain/core/language';
import { isTruck, type Member, nameOf } from '../../../features/fleet/members';
import { may } from '../../../features/freight/shipments/shipment-state';
import { api } from '../../../shared/api/client';
import { truckTypeName } from '../../../shared/catalogues/names';
import { byId } from '../data/commands';
import type { ShipmentRow } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';
import { defineAction } from './action';
import { reasonedAction } from './inputs';
import { RecordInput } from './record-input';

/** Nobody sees the fees of many at once, so it agrees to none. */
export const cancelShipments = reasonedAction<ShipmentRow>({
  name: 'cancelShipments',
  done: 'trips.done.cancel',
  isDestructive: true,
  appliesTo: (shipment) => may(shipment, 'cancel'),
  // A loaded truck has no usual fee, so the server requires an amount.
  rewords: { fee_changed: 'admin.bulk.hasFee', required: 'admin.bulk.hasFee' },
  send: ({ id, version }, { reason }) =>
    api.PUT('/api/v0.1/shipments/cancel/{id}', {
      params: byId(id),
      body: { reason, expectedFee: 0, expectedVersion: version },
    }),
});

type Crew = Record<`${FleetKind}Id`, string>;

function MemberInput({ kind, carrierId }: { kind: FleetKind; carrierId?: string }): ReactNode {
  const { t, language } = useConsoleLocale();
  return (
    <RecordInput<Member & { id: string }>
      source={`${kind}Id`}
      reference={`${kind}s`}
      filter={{ carrierId, isArchived: false }}
      label={t(`trips.${kind}`)}
      inputText={nameOf}
      optionText={(member) =>
        isTruck(member)
          ? `${isolate(nameOf(member))} · ${truckTypeName(member.truckType, language)}`
          : nameOf(member)
      }
    />
  );
}

export const swapCrew = defineAction<ShipmentRow, Crew & { expectedVersion: number }>({
  name: 'swap',
  done: 'timeline.shipment_crew_swapped',
  appliesTo: (shipment) => may(shipment, 'swap'),
  defaults: ({ truckId, driverId, version }) => ({ truckId, driverId, expectedVersion: version }),
  Inputs: ({ row }) => (
    <>
      <MemberInput kind="truck" carrierId={row.carrierId} />
      <MemberInput kind="driver" carrierId={row.carrierId} />
    </>
  ),
  send: ({ id }, body) => api.PUT('/api/v0.1/shipments/swap/{id}', { params: byId(id), body }),
});
