import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { INCOTERMS } from '@domain/core/catalogues/cargo';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { LIMITS } from '@domain/core/limits';
import type { ErrorKey } from '@domain/errors';
import { usePhoneChannels } from '../../../../shared/api/site';
import { CheckboxInput } from '../../../../shared/forms/checkbox-input';
import { checkQuantity, noLongerThan } from '../../../../shared/forms/checks';
import { DayAndTimeInputs } from '../../../../shared/forms/day-and-time-inputs';
import { FieldRow } from '../../../../shared/forms/field-row';
import { PhoneInput } from '../../../../shared/forms/phone-input';
import { SelectInput } from '../../../../shared/forms/select-input';
import { TextInput } from '../../../../shared/forms/text-input';
import { NameInput } from '../../../../shared/forms/usual-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import { Hint } from '../../../../shared/ui/heading';
import { PinPicker } from '../../map/pin-picker';
import { CostCentreInput } from './cost-centre-input';
import { FormSection } from './form-section';
import { ReferenceInput } from './reference-input';
import type { ShipmentValues } from './shipment-values';
import { isEnd, problemsAt, type StopKey } from './stop-values';
import { useRoute, useStopTitle } from './use-route';

interface OptionalInputsProps {
  contactsOnly: boolean;
  isDated: boolean;
}

function PinInput({ stop }: { stop: StopKey }): ReactNode {
  const { t } = useLocale();
  // A map for each of twelve stops would slow a phone down.
  const [isOpen, setIsOpen] = useState(isEnd(stop));
  const { control } = useFormContext<ShipmentValues>();
  const place = useWatch({ control, name: `${stop}Place` });
  const { field } = useController({ control, name: `${stop}Pin` });
  if (!place) return null;
  if (!isOpen && !field.value)
    return (
      <Button onClick={() => setIsOpen(true)} sx={{ alignSelf: 'start' }}>
        {t('stops.setPin')}
      </Button>
    );
  return (
    <PinPicker
      key={place}
      place={place}
      value={field.value ?? undefined}
      onChange={(pin) => field.onChange(pin ?? null)}
    />
  );
}

function ContactInputs({ stop }: { stop: StopKey }): ReactNode {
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

function TrackingInput(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<ShipmentValues>();
  const { route } = useRoute();
  const isChosen = useWatch({ control, name: 'sendsTracking' });
  const phones = useWatch({ control, name: route.slice(1).map((stop) => `${stop}ContactPhone` as const) });
  if (usePhoneChannels().length === 0) return null;
  return (
    <div>
      <CheckboxInput control={control} name="sendsTracking" label={t('shipments.sendsTracking.label')} />
      <Hint sx={{ mt: 1 }}>
        {t('shipments.sendsTracking.hint')}{' '}
        {isChosen && !phones.some(Boolean) && t('shipments.sendsTracking.noPhone')}
      </Hint>
    </div>
  );
}

export function WindowInputs({ stop }: { stop: StopKey }): ReactNode {
  const { t } = useLocale();
  const { control, getValues } = useFormContext<ShipmentValues>();
  const country = countryOf(useWatch({ control, name: `${stop}Place` }));
  const check = (): ErrorKey | undefined => problemsAt(stop, getValues()).until;
  return (
    <DayAndTimeInputs
      control={control}
      name={`${stop}UntilDate`}
      optional
      label={t('stops.field.UntilDate')}
      timeName={`${stop}UntilTime`}
      timeLabel={t('stops.field.UntilTime')}
      country={country}
      check={check}
      checkEmpty={check}
    />
  );
}

function GoodsInputs({ stop }: { stop: StopKey }): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<ShipmentValues>();
  return (
    <FieldRow onPhoneToo>
      <TextInput
        control={control}
        name={`${stop}Cargo`}
        optional
        label={t('stops.field.Cargo')}
        check={noLongerThan(LIMITS.cargoDescriptionLength)}
      />
      <TextInput
        control={control}
        name={`${stop}Quantity`}
        kind="number"
        optional
        label={t('stops.field.Quantity')}
        check={checkQuantity}
      />
    </FieldRow>
  );
}

function StopDetailInputs({
  stop,
  contactsOnly,
  isDated,
}: OptionalInputsProps & { stop: StopKey }): ReactNode {
  const { t } = useLocale();
  const [title, { route }] = [useStopTitle(stop), useRoute()];
  return (
    <FormSection title={isEnd(stop) ? t(`shipments.form.at.${stop}`) : t('stops.detailsOf', { stop: title })}>
      <ContactInputs stop={stop} />
      {stop === 'dropOff' && <TrackingInput />}
      {!contactsOnly && isDated && <WindowInputs stop={stop} />}
      {!contactsOnly && route.length > 2 && stop !== 'emptyReturn' && <GoodsInputs stop={stop} />}
      {!contactsOnly && <PinInput stop={stop} />}
    </FormSection>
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
export function OptionalInputs({ contactsOnly, isDated }: OptionalInputsProps): ReactNode {
  const { route } = useRoute();
  const { t } = useLocale();
  const { control } = useFormContext<ShipmentValues>();
  return (
    <>
      <FieldRow>
        {route.map((stop) => (
          <StopDetailInputs key={stop} stop={stop} contactsOnly={contactsOnly} isDated={isDated} />
        ))}
      </FieldRow>
      <FieldRow>
        <ReferenceInput />
        <CostCentreInput />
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
