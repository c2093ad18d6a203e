import AddIcon from '@mui/icons-material/AddOutlined';
import { Button, Divider } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm, useFormContext, useWatch } from 'react-hook-form';
import { addDays, type Day, daysBetween } from '@domain/core/calendar';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { readDay } from '@domain/core/input/dates';
import { ApiError } from '../../../shared/api/api-error';
import type { Shipment } from '../../../shared/api/types';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { baisaOf, formatRials } from '../../../shared/format/numbers';
import { CheckboxInput } from '../../../shared/forms/checkbox-input';
import { checkWeight, priceIn } from '../../../shared/forms/checks';
import { DayAndTimeInputs } from '../../../shared/forms/day-and-time-inputs';
import { FieldRow } from '../../../shared/forms/field-row';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { ReasonInput } from '../../../shared/forms/reason-input';
import { TextInput } from '../../../shared/forms/text-input';
import { PriceInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { FormSection } from '../shipments/form/form-section';
import { WindowInputs } from '../shipments/form/optional-inputs';
import { RouteInputs } from '../shipments/form/route-inputs';
import { editedStopsIn, type ShipmentValues, valuesOf } from '../shipments/form/shipment-values';
import {
  atFormFields,
  isEnd,
  problemsAt,
  routeOf,
  siteAt,
  type StopKey,
} from '../shipments/form/stop-values';
import { useRoute, useStopTitle } from '../shipments/form/use-route';
import type { DialogProps } from '../shipments/shipment-actions';
import { isAbroad, isIncluded } from '../shipments/shipment-state';
import { FreightPreview } from './amount-dialogs';
import { usePropose } from './proposal-calls';

type ChangeValues = ShipmentValues & Record<'price' | 'reason', string> & { allowSameDay: boolean };

function StopTimes({ stop }: { stop: StopKey }): ReactNode {
  const { t } = useLocale();
  const { control, getValues, setValue, getFieldState, formState } = useFormContext<ShipmentValues>();
  const [place, title] = [getValues(`${stop}Place`), useStopTitle(stop)];
  const agreed = formState.defaultValues ?? {};

  // A day's slip moves all that comes after it, but for what has been set by hand.
  function moveLater(day: Day): void {
    if (!readDay(day).ok) return;
    const [route, slip] = [routeOf(getValues()), daysBetween(agreed[`${stop}Date`] ?? day, day)];
    setValue(`${stop}Date`, day, { shouldTouch: true });
    for (const later of route.slice(route.indexOf(stop)))
      for (const name of [`${later}Date`, `${later}UntilDate`] as const)
        if (agreed[name] && !getFieldState(name).isTouched)
          setValue(name, addDays(agreed[name], slip), { shouldDirty: true });
  }

  return (
    <FormSection title={`${title}: ${usePlaceName(place) ?? ''}`}>
      <DayAndTimeInputs
        control={control}
        name={`${stop}Date`}
        label={t(isEnd(stop) ? `shipments.field.${stop}Date` : 'stops.field.Date')}
        timeName={`${stop}Time`}
        timeLabel={t(isEnd(stop) ? `shipments.field.${stop}Time` : 'stops.field.Time')}
        country={countryOf(place)}
        check={() => problemsAt(stop, getValues()).date}
        onChanged={moveLater}
      />
      {agreed[`${stop}UntilDate`] && <WindowInputs stop={stop} />}
    </FormSection>
  );
}

function WholeRoute({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const { getValues } = useFormContext<ShipmentValues>();
  return (
    <>
      <RouteInputs isDated keepsBorderPost inOman={!isAbroad(shipment)} />
      {useRoute().route.map(
        (stop, index) =>
          getValues(`${stop}UntilDate`) && (
            <FormSection key={stop} title={t('stops.numbered', { number: index + 1 })}>
              <WindowInputs stop={stop} />
            </FormSection>
          ),
      )}
    </>
  );
}

/** The dates first, since most changes are of those. The whole route unfolds on request. */
export function ChangeDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const propose = usePropose(shipment);
  const { agreedPrice = 0, cancellation, myPart, stops } = shipment;
  const [agreed] = useState(() => valuesOf(shipment));
  const form = useForm<ChangeValues>({
    defaultValues: {
      ...agreed,
      agreedPickUp: agreed.pickUpDate + agreed.pickUpTime,
      price: formatRials(agreedPrice),
      reason: '',
      allowSameDay: false,
    },
  });
  const { control } = form;
  const [wantsRoute, setWantsRoute] = useState(false);
  const sitesIn = (values: ShipmentValues): string =>
    JSON.stringify(routeOf(values).map((stop) => siteAt(stop, values)));
  // A draft can have other stops.
  const hasOtherStops = useWatch({ control, compute: (values) => sitesIn(values) !== sitesIn(agreed) });
  const price = priceIn(useWatch({ control, name: 'price' })) ?? agreedPrice;

  async function send(values: ChangeValues): Promise<void> {
    const { weightKg, reason, allowSameDay } = values;
    await propose
      .mutateAsync({
        kind: 'change',
        stops: editedStopsIn(values, shipment),
        weightKg,
        price: values.price,
        reason,
        allowSameDay,
        expectedVersion: shipment.version,
      })
      .catch((error: unknown) => {
        throw error instanceof ApiError ? atFormFields(error, values) : error;
      });
  }

  return (
    <FormDialog
      title={t('proposals.action.propose_change')}
      width={wantsRoute || hasOtherStops ? 'md' : 'sm'}
      form={form}
      submitLabel={t('proposals.send')}
      onSubmit={send}
      onClose={onClose}
    >
      {wantsRoute || hasOtherStops ? (
        <WholeRoute shipment={shipment} />
      ) : (
        <>
          {routeOf(agreed).map(
            (stop, index) => stops[index]?.outcome !== 'done' && <StopTimes key={stop} stop={stop} />,
          )}
          <Button startIcon={<AddIcon />} onClick={() => setWantsRoute(true)} sx={{ alignSelf: 'start' }}>
            {t('proposals.changeStops')}
          </Button>
        </>
      )}
      <Divider />
      <FieldRow onPhoneToo>
        <TextInput
          control={control}
          name="weightKg"
          kind="number"
          label={t('shipments.field.weightKg')}
          suffix={t('proposals.kg')}
          check={checkWeight}
        />
        {!isIncluded(shipment) && <PriceInput control={control} name="price" label={t('proposals.price')} />}
      </FieldRow>
      {price !== agreedPrice && <FreightPreview shipment={shipment} priceBaisa={baisaOf(price)} />}
      <ReasonInput label={t('common.requiredReason')} />
      {myPart === 'haulier' && shipment.deliveringTime?.includes('T') && (
        <CheckboxInput control={control} name="allowSameDay" label={t('fleet.crew.sameDay')} />
      )}
      <Hint>
        {t('proposals.consequence.propose')}{' '}
        {myPart === 'haulier'
          ? t('proposals.askClient')
          : Boolean(cancellation?.percent) && t('proposals.keptFee', { percent: cancellation?.percent ?? 0 })}
      </Hint>
    </FormDialog>
  );
}
