import { muscatDayOf } from '@domain/core/calendar';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { isolate } from '@domain/core/language';
import { LIMITS } from '@domain/core/limits';
import { KEY_SCOPES, type KeyScope } from '@domain/accounts/teams';
import { noLongerThan } from '../../../shared/forms/checks';
import { DateInput } from '../../../shared/forms/date-input';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { RadioInput } from '../../../shared/forms/radio-input';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { SecretDialog } from '../../../shared/ui/secret-dialog';
import { useCreateApiKey } from './api-key-commands';

const HEADER = 'Authorization:\u00A0Bearer';

function NewKeyDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  return (
    <SecretDialog
      title={t('apiKeys.ready')}
      warning={t('apiKeys.shownOnce')}
      secret={secret}
      onClose={onClose}
    >
      <Hint>{t('apiKeys.usage', { header: isolate(HEADER) })}</Hint>
    </SecretDialog>
  );
}

export function CreateKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const create = useCreateApiKey();
  const form = useForm<{ name: string; scope: KeyScope; expiresAt: string }>({
    defaultValues: { name: '', scope: 'read_write', expiresAt: '' },
  });
  if (create.data) return <NewKeyDialog secret={create.data} onClose={onClose} />;
  return (
    <FormDialog
      staysOpen
      form={form}
      title={t('apiKeys.create')}
      submitLabel={t('apiKeys.submit')}
      onSubmit={(values) => create.mutateAsync(values)}
      onClose={onClose}
    >
      <TextInput
        control={form.control}
        name="name"
        label={t('apiKeys.name')}
        hint={t('apiKeys.nameHint')}
        check={noLongerThan(LIMITS.keyNameLength)}
      />
      <RadioInput
        control={form.control}
        name="scope"
        label={t('apiKeys.scopeLabel')}
        choices={KEY_SCOPES}
        labelOf={(scope) => t(`apiKeys.scope.${scope}`)}
        meaningOf={(scope) => t(`apiKeys.meaning.${scope}`)}
      />
      <DateInput
        control={form.control}
        name="expiresAt"
        optional
        label={t('apiKeys.expiresAt')}
        earliest={muscatDayOf(new Date())}
      />
    </FormDialog>
  );
}
