import { DRIVER_LANGUAGES, type DriverLanguage } from '@domain/core/language';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { usePhoneChannels } from '../../shared/api/site';
import type { BodyOf } from '../../shared/api/types';
import { CheckboxInput } from '../../shared/forms/checkbox-input';
import { FieldRow } from '../../shared/forms/field-row';
import { FormDialog } from '../../shared/forms/form-dialog';
import { PhoneInput } from '../../shared/forms/phone-input';
import { SelectInput } from '../../shared/forms/select-input';
import { NameInput } from '../../shared/forms/usual-inputs';
import { useLocale } from '../../shared/i18n/locale';
import { useSaveDriver } from './fleet-commands';
import type { Driver } from './fleet-queries';
import { PaperInputs } from './paper-inputs';

const PHONES_OWN = 'phone';

export default function DriverFormDialog({
  driver,
  onClose,
}: {
  driver?: Driver;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const save = useSaveDriver(driver?._id);
  const reachesPhones = usePhoneChannels().length > 0;
  const form = useForm<
    Omit<BodyOf<'/drivers/create', 'post'>, 'pageLang'> & { pageLang: string; wantsMessages: boolean }
  >({
    defaultValues: {
      firstName: driver?.firstName ?? '',
      lastName: driver?.lastName ?? '',
      phoneNumber: driver?.phoneNumber ?? '',
      pageLang: driver?.pageLang ?? PHONES_OWN,
      wantsMessages: driver?.wantsMessages ?? true,
      licenceExpiry: driver?.licenceExpiry ?? '',
    },
  });

  return (
    <FormDialog
      width="sm"
      form={form}
      title={t(driver ? 'fleet.driver.editTitle' : 'fleet.driver.add')}
      submitLabel={t(driver ? 'common.save' : 'fleet.form.add')}
      // Empty text clears a field, which the API's type of a choice does not say.
      onSubmit={({ pageLang, ...values }) =>
        save.mutateAsync({ ...values, pageLang: (pageLang === PHONES_OWN ? '' : pageLang) as DriverLanguage })
      }
      onClose={onClose}
    >
      <FieldRow>
        {(['firstName', 'lastName'] as const).map((name) => (
          <NameInput key={name} control={form.control} name={name} label={t(`fleet.form.${name}`)} />
        ))}
        <PhoneInput control={form.control} name="phoneNumber" label={t('fleet.form.phone')} />
        <SelectInput
          control={form.control}
          name="pageLang"
          label={t('fleet.form.language')}
          choices={[PHONES_OWN, ...DRIVER_LANGUAGES]}
          labelOf={(choice) => t(`fleet.language.${choice}`)}
        />
      </FieldRow>
      {reachesPhones && (
        <CheckboxInput control={form.control} name="wantsMessages" label={t('fleet.form.wantsMessages')} />
      )}
      <PaperInputs kind="driver" member={driver} />
    </FormDialog>
  );
}
