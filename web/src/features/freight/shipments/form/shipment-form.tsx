import AddIcon from '@mui/icons-material/AddOutlined';
import { Alert, Button, Card, Divider, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { type DefaultValues, useForm, useWatch } from 'react-hook-form';
import { useLocation } from 'react-router';
import { ApiError } from '../../../../shared/api/api-error';
import { Form } from '../../../../shared/forms/form';
import { useFollowing } from '../../../../shared/forms/use-following';
import { useLocale } from '../../../../shared/i18n/locale';
import { AudienceInputs } from '../../../core/network/audience-inputs';
import { WaitingInputs } from '../../../core/offers/waiting-terms';
import { BookNowInput } from './book-now-input';
import { CargoInputs } from './cargo-inputs';
import { ContainerDetails, ContainerInputs } from './container-inputs';
import { FormSection } from './form-section';
import { LanePrices } from './lane-prices';
import { OptionalInputs } from './optional-inputs';
import { RouteInputs } from './route-inputs';
import type { ShipmentValues } from './shipment-values';
import { atFormFields, routeOf } from './stop-values';
import { useRoute } from './use-route';

interface ShipmentFormProps<Values> {
  /** Untouched fields follow it when it changes. */
  initial: Values;
  /** The inputs of a recurring load, which has them in place of dates. */
  pattern?: ReactNode;
  /** What to know before sending, after the fields. */
  children?: ReactNode;
  contactsOnly?: boolean;
  /** For a contract's loads. */
  inOman?: boolean;
  submitLabel: string;
  cancelTo: string;
  onSubmit: (values: Values) => Promise<unknown>;
}

const DETAILS = [
  'ContactName',
  'ContactPhone',
  'Pin',
  'UntilDate',
  'UntilTime',
  'Cargo',
  'Quantity',
] as const;

function hasDetails(values: ShipmentValues): boolean {
  const ofStops = routeOf(values).flatMap((stop) => DETAILS.map((part) => values[`${stop}${part}`]));
  return [
    ...ofStops,
    values.sendsTracking,
    values.reference,
    values.costCentre,
    values.incoterm,
    values.otherRequirements,
  ].some(Boolean);
}

function PriceSection(): ReactNode {
  const { t } = useLocale();
  const { route, isAbroad } = useRoute();
  return (
    <FormSection title={t('bookNow.section')}>
      {route.length === 2 && <LanePrices />}
      <BookNowInput isZeroRated={isAbroad} />
      <Stack spacing={2} sx={{ maxWidth: 480 }}>
        <WaitingInputs />
        <AudienceInputs />
      </Stack>
    </FormSection>
  );
}

/** What is required comes first. The rest opens on request and stays open, so that no problem can hide in it. */
export function ShipmentForm<Values extends ShipmentValues>({
  initial,
  pattern,
  children,
  contactsOnly = false,
  inOman = false,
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
        onSubmit={(values) =>
          onSubmit(values).catch((error: unknown) => {
            throw error instanceof ApiError ? atFormFields(error, values) : error;
          })
        }
      >
        {contactsOnly ? (
          <>
            <Alert severity="info">{t('shipments.form.contactsOnly')}</Alert>
            {initial.containerSize && (
              <FormSection title={t('container.title')}>
                <ContainerDetails />
              </FormSection>
            )}
          </>
        ) : (
          <>
            {pattern}
            {pattern && <Divider />}
            <RouteInputs isDated={!pattern} inOman={inOman} />
            <Divider />
            <CargoInputs />
            <ContainerInputs isDated={!pattern} />
            <Divider />
            {initial.bookNowPrice !== undefined && (
              <>
                <PriceSection />
                <Divider />
              </>
            )}
          </>
        )}
        {contactsOnly || showsDetails ? (
          <OptionalInputs contactsOnly={contactsOnly} isDated={!pattern} />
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
