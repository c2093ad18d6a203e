import { useState } from 'react';
import type { FleetKind } from '@domain/fleet/fleet';
import type { Shipment } from '../../../../shared/api/types';
import { useLocale } from '../../../../shared/i18n/locale';
import { toast } from '../../../../shared/toast/toast';
import { tripSpanOf } from '../../shipments/shipment-state';
import { type Confirmation, useAssignSeveral } from '../call-off-commands';
import { type Crews, type Fleet, type Plan, planCrews, type WaitingLoad } from './crew-plan';

/** As many as the API takes in one call. */
const BATCH_SIZE = 100;

export type Row = Shipment & WaitingLoad;
export type RefusedRow = Confirmation & { number: string };

export interface Dispatch {
  /** The earliest pickup first. */
  rows: Row[];
  plan: Plan;
  chosen: Row[];
  refusals: RefusedRow[];
  /** Those just confirmed whose truck has too little time to get from its other trip. */
  tight: Shipment[];
  allowSameDay: boolean;
  setAllowSameDay: (isAllowed: boolean) => void;
  isSending: boolean;
  hasCrew: (row: Row) => boolean;
  choose: (rows: Row[], isChosen: boolean) => void;
  pick: (row: Row, kind: FleetKind, memberId: string) => void;
  confirmChosen: () => void;
}

function byPickup(one: Row, other: Row): number {
  return (
    one.firstDay.localeCompare(other.firstDay) ||
    one.pickUpDate.localeCompare(other.pickUpDate) ||
    one.number.localeCompare(other.number)
  );
}

/** What the dispatcher has picked and ticked. Nothing is ticked for them, so no load that arrives is confirmed unseen. */
export function useDispatch(shipments: Shipment[], fleet: Fleet): Dispatch {
  const { t } = useLocale();
  const confirm = useAssignSeveral();
  const [allowSameDay, setAllowSameDay] = useState(false);
  const [picked, setPicked] = useState<Crews>({});
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const [refusals, setRefusals] = useState<RefusedRow[]>([]);

  const rows = shipments
    .map((shipment) => ({ ...shipment, ...tripSpanOf(shipment), allowSameDay }))
    .sort(byPickup);
  const plan = planCrews(rows, fleet, picked);
  const hasCrew = ({ _id }: Row): boolean => Boolean(plan.crews[_id]?.truck && plan.crews[_id].driver);
  const chosen = rows.filter((row) => ticked[row._id] && hasCrew(row)).slice(0, BATCH_SIZE);

  function report(results: Confirmation[]): void {
    const refused = chosen.flatMap(({ _id, number }) =>
      results
        .filter(({ shipmentId, error }) => shipmentId === _id && error)
        .map((one) => ({ ...one, number })),
    );
    setRefusals(refused);
    const total = results.length - refused.length;
    if (total > 0) toast.done(t('callOffs.dispatch.confirmed', { total }));
  }

  return {
    rows,
    plan,
    chosen,
    refusals,
    tight:
      confirm.data?.flatMap(({ shipment }) =>
        shipment?.warnings.some(({ code }) => code === 'drive_too_long') ? shipment : [],
      ) ?? [],
    allowSameDay,
    setAllowSameDay,
    isSending: confirm.isPending,
    hasCrew,
    choose(some, isChosen) {
      setTicked({ ...ticked, ...Object.fromEntries(some.map(({ _id }) => [_id, isChosen])) });
      // A ticked row keeps the crew that it showed, whatever is suggested later.
      if (isChosen)
        setPicked({ ...picked, ...Object.fromEntries(some.map(({ _id }) => [_id, plan.crews[_id]])) });
    },
    pick({ _id }, kind, memberId) {
      setPicked({ ...picked, [_id]: { ...picked[_id], [kind]: memberId } });
      setRefusals(refusals.filter(({ shipmentId }) => shipmentId !== _id));
    },
    confirmChosen() {
      const confirmations = chosen.map(({ _id, version }) => ({
        shipmentId: _id,
        expectedVersion: version,
        allowSameDay,
        truckId: plan.crews[_id]?.truck ?? '',
        driverId: plan.crews[_id]?.driver ?? '',
      }));
      confirm.mutate(confirmations, { onSuccess: report });
    },
  };
}
