import AddIcon from '@mui/icons-material/AddOutlined';
import { Alert, Button, Card, Divider } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { type DefaultValues, useForm, useWatch } from 'react-hook-form';
import { useLocation } from 'react-router';
import { ENDS } from '@domain/freight/shipments';
import { FieldRow } from '../../../../shared/forms/field-row';
import { Form } from '../../../../shared/forms/form';
import { useFollowing } from '../../../../shared/forms/use-following';
import { useLocale } from '../../../../shared/i18n/locale';
import { BookNowInput } from './book-now-input';
import { CargoInputs } from './cargo-inputs';
import { FormSection } from './form-section';
import { LanePrices } from './lane-prices';
import { OptionalInputs } from './optional-inputs';
import { contactsIn, type ShipmentValues } from './shipment-values';
import { StopInputs } from './stop-inputs';

interface ShipmentFormProps<Values> {
  /** Untouched fields follow it when it changes. */
  initial: Values;
  /** The inputs of a recurring load, which has them in place of dates. */
  pattern?: ReactNode;
  /** What to know before sending, after the fields. */
  children?: ReactNode;
  contactsOnly?: boolean;
  submitLabel: string;
  cancelTo: string;
  onSubmit: (values: Values) => Promise<unknown>;
}

function hasDetails(values: ShipmentValues): boolean {
  const { pickUpPin, dropOffPin, incoterm, otherRequirements } = values;
  return [...Object.values(contactsIn(values)), pickUpPin, dropOffPin, incoterm, otherRequirements].some(
    Boolean,
  );
}

/** What is required comes first. The rest opens on request and stays open, so that no problem can hide in it. */
export function ShipmentForm<Values extends ShipmentValues>({
  initial,
  pattern,
  children,
  contactsOnly = false,
  submitLabel,
  cancelTo,
  onSubmit,
}: ShipmentFormProps<Values>): ReactNode {
  const { t } = useLocale();
  const form = useForm<Values>({ defaultValues: initial as DefaultValues<Values> });
  useFollowing(form, initial);
  const { pathname, search } = useLocation();
  const [showsDetails, setShowsDetails] = useState(hasDetails(initial));
  // A saved address, a pasted link or a draft can fill them in.
  const areDetailsFilled = useWatch({ control: form.control, compute: hasDetails });
  if (areDetailsFilled && !showsDetails) setShowsDetails(true);

  return (
    <Card sx={{ maxWidth: 920, pt: 1.5 }}>
      <Form
        form={form}
        submitLabel={submitLabel}
        about={pathname + search}
        cancel={cancelTo}
        onSubmit={onSubmit}
      >
        {contactsOnly ? (
          <Alert severity="info">{t('shipments.form.contactsOnly')}</Alert>
        ) : (
          <>
            {pattern}
            {pattern && <Divider />}
            <FieldRow>
              {ENDS.map((stop) => (
                <StopInputs key={stop} stop={stop} isDated={!pattern} />
              ))}
            </FieldRow>
            <Divider />
            <CargoInputs />
            <Divider />
            {initial.bookNowPrice !== undefined && (
              <>
                <FormSection title={t('bookNow.section')}>
                  <LanePrices />
                  <BookNowInput />
                </FormSection>
                <Divider />
              </>
            )}
          </>
        )}
        {contactsOnly || showsDetails ? (
          <OptionalInputs contactsOnly={contactsOnly} />
        ) : (
          <Button
            startIcon={<AddIcon />}
            onClick={() => setShowsDetails(true)}
            sx={{ alignSelf: 'start', textAlign: 'start' }}
          >
            {t('shipments.form.moreDetails')}
          </Button>
        )}
        {children}
      </Form>
    </Card>
  );
}
