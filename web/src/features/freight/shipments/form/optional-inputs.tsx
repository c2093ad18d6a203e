import type { ReactNode } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { INCOTERMS } from '@domain/core/catalogues/cargo';
import { LIMITS } from '@domain/core/limits';
import { type End, ENDS } from '@domain/freight/shipments';
import { noLongerThan } from '../../../../shared/forms/checks';
import { FieldRow } from '../../../../shared/forms/field-row';
import { PhoneInput } from '../../../../shared/forms/phone-input';
import { SelectInput } from '../../../../shared/forms/select-input';
import { TextInput } from '../../../../shared/forms/text-input';
import { NameInput } from '../../../../shared/forms/usual-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import { PinPicker } from '../../map/pin-picker';
import { FormSection } from './form-section';
import { ReferenceInput } from './reference-input';
import type { ShipmentValues } from './shipment-values';

function PinInput({ stop }: { stop: End }): ReactNode {
  const { control } = useFormContext<ShipmentValues>();
  const place = useWatch({ control, name: `${stop}Place` });
  const { field } = useController({ control, name: `${stop}Pin` });
  if (!place) return null;
  return (
    <PinPicker
      key={place}
      place={place}
      value={field.value ?? undefined}
      onChange={(pin) => field.onChange(pin ?? null)}
    />
  );
}

function ContactInputs({ stop }: { stop: End }): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<ShipmentValues>();
  return (
    <FieldRow>
      <NameInput
        control={control}
        name={`${stop}ContactName`}
        optional
        label={t('shipments.field.contactName')}
      />
      <PhoneInput control={control} name={`${stop}ContactPhone`} optional label={t('account.phoneNumber')} />
    </FieldRow>
  );
}

function Requirements(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<ShipmentValues>();
  const typed = useWatch({ control, name: 'otherRequirements' });
  const limit = LIMITS.otherRequirementsLength;
  return (
    <TextInput
      control={control}
      name="otherRequirements"
      optional
      label={t('shipments.field.otherRequirements')}
      suffix={<bdi dir="ltr">{`${typed.trim().length}/${limit}`}</bdi>}
      check={noLongerThan(limit)}
    />
  );
}

/** With `contactsOnly`, just what carriers did not bid on. */
export function OptionalInputs({ contactsOnly }: { contactsOnly: boolean }): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<ShipmentValues>();
  return (
    <>
      <FieldRow>
        {ENDS.map((stop) => (
          <FormSection key={stop} title={t(`shipments.form.at.${stop}`)}>
            <ContactInputs stop={stop} />
            {!contactsOnly && <PinInput stop={stop} />}
          </FormSection>
        ))}
      </FieldRow>
      <FieldRow>
        <ReferenceInput />
        {!contactsOnly && (
          <SelectInput
            control={control}
            name="incoterm"
            optional
            label={t('shipments.field.incoterm')}
            emptyLabel={t('common.lane.unstated')}
            choices={INCOTERMS}
            labelOf={String}
          />
        )}
      </FieldRow>
      {!contactsOnly && <Requirements />}
    </>
  );
}
