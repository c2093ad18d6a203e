import SentIcon from '@mui/icons-material/MarkEmailReadOutlined';
import { Button, Stack, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useForm } from 'react-hook-form';
import { readEmail } from '@domain/core/input/contact';
import { isolate } from '@domain/core/language';
import { LIMITS } from '@domain/core/limits';
import { noLongerThan, readableBy } from '../../../shared/forms/checks';
import { FieldRow } from '../../../shared/forms/field-row';
import { Form } from '../../../shared/forms/form';
import { PhoneInput } from '../../../shared/forms/phone-input';
import { TextInput } from '../../../shared/forms/text-input';
import { NameInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';
import { useStore } from '../../../shared/state/store';
import { Hint } from '../../../shared/ui/heading';
import { contactDraftStore } from '../contact-draft';
import { useSendMessage } from '../site-commands';

const BLANK = { name: '', email: '', phoneNumber: '', companyName: '', message: '' };
function Sent({ email, onAnother }: { email: string; onAnother: () => void }): ReactNode {
  const { t } = useLocale();
  const note = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone with the form.
  useEffect(() => note.current?.focus(), []);
  return (
    <Stack
      ref={note}
      role="status"
      tabIndex={-1}
      spacing={1.5}
      sx={{ p: 3, alignItems: 'center', textAlign: 'center', outline: 0, overflowWrap: 'anywhere' }}
    >
      <SentIcon color="success" sx={{ fontSize: 48 }} />
      <Typography variant="h2" component="h3">
        {t('landing.contact.sent')}
      </Typography>
      <Typography color="textSecondary">
        {t('landing.contact.sentHint', { email: isolate(email) })}
      </Typography>
      <Button onClick={onAnother}>{t('landing.contact.another')}</Button>
    </Stack>
  );
}

export default function ContactForm(): ReactNode {
  const { t } = useLocale();
  const { mutateAsync: send, reset: forgetSent, isSuccess, variables } = useSendMessage();
  const form = useForm({ defaultValues: BLANK });
  const { control } = form;
  const draft = useStore(contactDraftStore);

  useEffect(() => {
    if (!draft) return;
    const typed = form.getValues();
    form.reset({ ...typed, email: draft.email, message: `${typed.message}\n${draft.message}`.trim() });
    forgetSent();
    contactDraftStore.set(undefined);
  }, [draft, form, forgetSent]);

  if (isSuccess) return <Sent email={variables.email} onAnother={forgetSent} />;
  return (
    <Form
      form={form}
      submitLabel={t('landing.contact.send')}
      onSubmit={(values) => send(values, { onSuccess: () => form.reset({ ...values, message: '' }) })}
    >
      <FieldRow>
        <NameInput control={control} name="name" autoComplete="name" label={t('landing.contact.name')} />
        <TextInput
          control={control}
          name="email"
          kind="email"
          autoComplete="email"
          label={t('landing.contact.email')}
          whenEmpty="email_required"
          check={readableBy(readEmail)}
        />
        <NameInput
          control={control}
          name="companyName"
          optional
          autoComplete="organization"
          label={t('landing.contact.company')}
        />
        <PhoneInput
          control={control}
          name="phoneNumber"
          optional
          autoComplete="tel"
          label={t('landing.contact.phone')}
        />
      </FieldRow>
      <TextInput
        control={control}
        name="message"
        kind="paragraphs"
        label={t('landing.contact.message')}
        check={noLongerThan(LIMITS.notesLength)}
      />
      <Hint>{t('landing.contact.use')}</Hint>
    </Form>
  );
}
