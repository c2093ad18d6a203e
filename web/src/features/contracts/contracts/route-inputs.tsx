import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { PlaceField, TruckTypeField } from '../../../shared/catalogues/catalogue-fields';
import { FieldRow } from '../../../shared/forms/field-row';
import { useLocale } from '../../../shared/i18n/locale';

/** From where, to where and on what truck: optional both on a contract and in a search for one. */
export function RouteInputs(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<{ origin: string; destination: string; truckType: string }>();
  return (
    <>
      <FieldRow>
        <PlaceField inOman control={control} name="origin" optional label={t('contracts.field.origin')} />
        <PlaceField
          inOman
          control={control}
          name="destination"
          optional
          label={t('contracts.field.destination')}
        />
      </FieldRow>
      <TruckTypeField control={control} name="truckType" optional label={t('contracts.field.truckType')} />
    </>
  );
}
