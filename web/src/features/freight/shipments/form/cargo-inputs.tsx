import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { CARGO_UNIT_CODES, CARGO_UNITS } from '@domain/core/catalogues/cargo';
import { truckTypeByCode } from '@domain/core/catalogues/truck-types';
import { readMeasure } from '@domain/core/input/numbers';
import { LIMITS } from '@domain/core/limits';
import type { ErrorKey } from '@domain/errors';
import { isTooLight } from '@domain/freight/load-warnings';
import { weightProblemOf } from '@domain/freight/shipment-checks';
import { TruckTypeField } from '../../../../shared/catalogues/catalogue-fields';
import { nameIn } from '../../../../shared/catalogues/names';
import { useRoadKm } from '../../../../shared/catalogues/road-km';
import { formatNumber } from '../../../../shared/format/numbers';
import {
  checkDistance,
  checkQuantity,
  checkTruckCount,
  checkWeight,
  countIn,
  noLongerThan,
} from '../../../../shared/forms/checks';
import { FieldRow } from '../../../../shared/forms/field-row';
import { FieldWarning, useSettled } from '../../../../shared/forms/field-warning';
import { SelectInput } from '../../../../shared/forms/select-input';
import { TextInput } from '../../../../shared/forms/text-input';
import { useLocale } from '../../../../shared/i18n/locale';
import { FormSection } from './form-section';
import type { ShipmentValues } from './shipment-values';
import { useRoute } from './use-route';

export function CargoInputs(): ReactNode {
  const { t, language } = useLocale();
  const { control, getValues } = useFormContext<Required<ShipmentValues>>();
  const truckCount = useWatch<ShipmentValues, 'truckCount'>({ name: 'truckCount' });
  const [type, typedWeight, borderPost] = useWatch({
    control,
    name: ['truckType', 'weightKg', 'borderPost'],
  });
  const { places, isAbroad } = useRoute();
  // The server works out a longer route when it is posted.
  const [origin = '', destination = ''] = places.length === 2 && !(isAbroad && borderPost) ? places : [];
  const truck = truckTypeByCode(type);
  const km = useRoadKm(origin, destination);
  const estimate = km === undefined ? undefined : formatNumber(km);
  const settled = readMeasure(useSettled(typedWeight));
  const isLight = settled.ok && settled.value > 0 && isTooLight({ truckType: type, weightKg: settled.value });

  function checkLoad(typed: string): ErrorKey | undefined {
    const weight = readMeasure(typed);
    const truckType = getValues('truckType');
    return (
      checkWeight(typed) ??
      (weight.ok && truckType ? weightProblemOf({ truckType, weightKg: weight.value }) : undefined)
    );
  }

  return (
    <FormSection title={t('shipments.load')}>
      <FieldRow>
        <TextInput
          control={control}
          name="cargoDescription"
          label={t('shipments.field.cargoDescription')}
          check={noLongerThan(LIMITS.cargoDescriptionLength)}
        />
        <FieldRow onPhoneToo>
          <TextInput
            control={control}
            name="quantity"
            kind="number"
            label={t('shipments.field.quantity')}
            check={checkQuantity}
          />
          <SelectInput
            control={control}
            name="cargoUnit"
            label={t('shipments.field.cargoUnit')}
            choices={CARGO_UNIT_CODES}
            labelOf={(unit) => nameIn(language, CARGO_UNITS[unit])}
          />
        </FieldRow>
        <TruckTypeField
          control={control}
          name="truckType"
          label={t('shipments.field.type')}
          hint={truck && t('shipments.form.payload', { weight: formatNumber(truck.payloadKg) })}
          rechecks="weightKg"
        />
        <FieldRow onPhoneToo>
          <TextInput
            control={control}
            name="weightKg"
            kind="number"
            label={t('shipments.field.weightKg')}
            suffix={t('shipments.kg')}
            hint={isLight && <FieldWarning>{t('shipments.form.tooLight')}</FieldWarning>}
            check={checkLoad}
          />
          <TextInput
            control={control}
            name="distanceKm"
            kind="number"
            optional
            label={t('shipments.field.distanceKm')}
            placeholder={estimate}
            hint={estimate ? t('shipments.form.estimate', { km: estimate }) : t('shipments.form.noEstimate')}
            suffix={t('common.km')}
            check={checkDistance}
          />
        </FieldRow>
        {truckCount !== undefined && (
          <TextInput
            control={control}
            name="truckCount"
            kind="number"
            label={t('orders.truckCount')}
            hint={t(countIn(truckCount) > 1 ? 'orders.perTruckHint' : 'orders.truckCountHint')}
            check={checkTruckCount()}
          />
        )}
      </FieldRow>
    </FormSection>
  );
}
