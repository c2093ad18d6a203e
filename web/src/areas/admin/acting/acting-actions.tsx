import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { toRials } from '@domain/core/money';
import { found } from '@domain/errors';
import { BORDER_STEPS, type BorderStep } from '@domain/freight/trip-steps';
import { api } from '../../../shared/api/client';
import { multipart } from '../../../shared/api/multipart';
import type { Schemas } from '../../../shared/api/types';
import { usePlaces } from '../../../shared/catalogues/known-places';
import { nameIn } from '../../../shared/catalogues/names';
import { baisaOf } from '../../../shared/format/numbers';
import { FileInput } from '../../../shared/forms/file-input';
import { SelectInput } from '../../../shared/forms/select-input';
import { NameInput } from '../../../shared/forms/usual-inputs';
import { type Action, defineAction, type InputsProps } from '../actions/action';
import { Total } from '../actions/inputs';
import { byId } from '../data/commands';
import type { ShipmentRow } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';
import { actingFor, ActingReason } from './acting-reason';

type Offer = Schemas['OfferRow' | 'OrderOfferRow'];

/** For all the trucks that are still on offer. */
function totalOf(offer: Offer): number {
  return toRials(
    baisaOf(offer.breakdown.total) * ('truckCount' in offer ? offer.truckCount - offer.acceptedCount : 1),
  );
}

export function acceptFor<Row extends Offer>(route: 'shipment-offers' | 'order-offers'): Action<Row> {
  return defineAction<Row, { reason: string }>({
    name: 'acceptFor',
    done: 'timeline.offer_accepted',
    appliesTo: ({ stage }) => stage === 'pending',
    defaults: () => ({ reason: '' }),
    Inputs: ({ row }) => (
      <>
        <Total of={[{ amount: totalOf(row) }]} />
        <ActingReason accountId={row.clientId} />
      </>
    ),
    send: (offer, { reason }) =>
      api.PUT(`/api/v0.1/${route}/accept/{id}`, {
        params: byId(offer.id),
        headers: actingFor(offer.clientId, reason),
        body: { expectedVersion: offer.version, expectedTotal: totalOf(offer) },
      }),
  });
}

type Step =
  { step: 'arrived' | 'done'; stop: ShipmentRow['stops'][number] } | { step: BorderStep; stop?: never };

interface StepValues {
  choice: string;
  receiverName: string;
  proofFile: File | null;
  reason: string;
}

/** Those that are still to come, in the order of the road. */
function stepsLeftIn({ stops, border }: ShipmentRow): Step[] {
  const atBorder = border && !border.clearedAt ? BORDER_STEPS.slice(border.arrivedAt ? 1 : 0) : [];
  return stops.flatMap((stop): Step[] => [
    ...(stop.index === border?.beforeStop ? atBorder.map((step) => ({ step })) : []),
    ...(stop.outcome
      ? []
      : (['arrived', 'done'] as const).slice(stop.arrivedAt ? 1 : 0).map((step) => ({ step, stop }))),
  ]);
}

function StepInputs({ row, control }: InputsProps<ShipmentRow, StepValues>): ReactNode {
  const { t, language } = useConsoleLocale();
  const [steps, places] = [stepsLeftIn(row), usePlaces(row.stops.map(({ place }) => place))];
  const chosen = steps[Number(useWatch({ control, name: 'choice' }))];
  function labelOf(choice: string): string {
    const { step, stop } = found(steps[Number(choice)]);
    const place = stop && places.get(stop.place);
    return stop
      ? `${place ? nameIn(language, place) : '…'}: ${t(`stops.step.${step}`)}`
      : t(`border.step.${step}`);
  }
  return (
    <>
      <SelectInput
        control={control}
        name="choice"
        label={t('admin.dialog.step')}
        choices={Object.keys(steps)}
        labelOf={labelOf}
      />
      {chosen?.step === 'done' && chosen.stop.kind === 'drop_off' && (
        <>
          <NameInput control={control} name="receiverName" label={t('trips.receiverName')} />
          <FileInput control={control} name="proofFile" label={t('trips.signedNote')} />
        </>
      )}
      <ActingReason accountId={row.carrierId} />
    </>
  );
}

export const stepFor = defineAction<ShipmentRow, StepValues>({
  name: 'stepFor',
  done: 'trips.done.milestone',
  appliesTo: ({ stage }) => stage === 'planned' || stage === 'going',
  defaults: () => ({ choice: '0', receiverName: '', proofFile: null, reason: '' }),
  Inputs: StepInputs,
  async send(row, { choice, reason, receiverName, proofFile }) {
    const { step, stop } = found(stepsLeftIn(row)[Number(choice)]);
    const call = { params: byId(row.id), headers: actingFor(found(row.carrierId), reason) };
    if (!stop) return api.PUT('/api/v0.1/shipments/border/{id}', { ...call, body: { step } });
    const body = {
      index: stop.index,
      place: stop.place,
      step,
      receiverName,
      proofFile: proofFile ?? undefined,
    };
    return api.PUT('/api/v0.1/shipments/stop/{id}', { ...call, ...(await multipart(body)) });
  },
});
