import { Alert, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { type Control, useForm } from 'react-hook-form';
import { verifiedFieldsOf } from '@domain/accounts/verification';
import { readVatNumber } from '@domain/core/input/identifiers';
import { mayEnter } from '@domain/core/roles';
import type { User } from '../../../shared/api/types';
import { readableBy } from '../../../shared/forms/checks';
import { Form } from '../../../shared/forms/form';
import { TextInput } from '../../../shared/forms/text-input';
import { AddressInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { CompanyInputs, OwnPhoneInput, PersonInputs, SectorInput } from '../auth/identity-inputs';
import { useUpdateProfile } from './profile-commands';

const DETAILS = [
  'firstName',
  'lastName',
  'companyName',
  'crNumber',
  'companyLocation',
  'phoneNumber',
  'working',
  'address',
  'vatNumber',
] as const;
type Details = Record<(typeof DETAILS)[number], string>;

function detailsOf(user: User): Details {
  return Object.fromEntries(DETAILS.map((name) => [name, user[name] ?? ''])) as Details;
}

function InvoiceInputs({ control }: { control: Control<Details> }): ReactNode {
  const { t } = useLocale();
  const isCarrier = mayEnter(useVisit().user.role, 'carrier');
  return (
    <>
      <AddressInput
        control={control}
        name="address"
        kind="paragraphs"
        autoComplete="street-address"
        optional
        label={t('profile.address')}
        hint={t('profile.addressHint')}
      />
      <TextInput
        control={control}
        name="vatNumber"
        kind="code"
        optional
        label={t('profile.vatNumber')}
        hint={t(isCarrier ? 'profile.vatHint.carrier' : 'profile.vatHint.client')}
        check={readableBy(readVatNumber)}
      />
    </>
  );
}

export function DetailsForm(): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  const update = useUpdateProfile();
  const form = useForm({
    values: detailsOf(user),
    resetOptions: { keepDirtyValues: true, keepErrors: true },
  });
  const { dirtyFields } = form.formState;
  const isAdmin = user.role === 'admin';
  const isOwner = user.teamRole === 'owner';
  const isRenamed = verifiedFieldsOf(user).some((name) => name in dirtyFields);

  // Only what was changed here, so that a page left open cannot undo a change made elsewhere.
  async function save(values: Details): Promise<void> {
    const saved = await update.mutateAsync(
      Object.fromEntries(Object.entries(values).filter(([name]) => name in dirtyFields)),
    );
    form.reset(detailsOf(saved), { keepDirtyValues: false });
  }

  return (
    <Card sx={{ pt: { xs: 1, sm: 2 } }}>
      <Form
        savesAgain
        form={form}
        submitLabel={t('common.save')}
        secondaryAction={<span />}
        canSubmit={Object.keys(dirtyFields).length > 0}
        onSubmit={save}
      >
        {user.isIndependent || isAdmin || !isOwner ? <PersonInputs optional={isAdmin} /> : <CompanyInputs />}
        {isOwner && user.isVerified && isRenamed && (
          <Alert severity="warning">{t('profile.losesBadge')}</Alert>
        )}
        {isOwner && !user.isPhoneVerified && <OwnPhoneInput optional={!user.phoneNumber} />}
        {isOwner && mayEnter(user.role, 'client') && <SectorInput optional />}
        {isOwner && !isAdmin && <InvoiceInputs control={form.control} />}
      </Form>
    </Card>
  );
}
