import { Alert, Button, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { isolate } from '@domain/core/language';
import { usePhoneChannels } from '../../../shared/api/site';
import { CheckboxInput } from '../../../shared/forms/checkbox-input';
import { Form } from '../../../shared/forms/form';
import { useLocale } from '../../../shared/i18n/locale';
import type { SentCode } from './awaited-code';
import { CodeInput, ResendButtons, SentNote } from './code-inputs';
import { ConsentNote } from './consent-note';
import { OwnPhoneInput, PersonInputs } from './identity-inputs';
import { type PhoneRegistration, useRequestCode } from './phone-commands';
import { asksSecondFactor, SecondFactorInput } from './second-factor-input';

export type Newcomer = Pick<PhoneRegistration, 'firstName' | 'lastName' | 'wantsMessages'>;

interface NumberStepProps {
  phoneNumber: string;
  onSent: (sent: SentCode) => void;
  onUseEmail: () => void;
}

export function NumberStep({ phoneNumber, onSent, onUseEmail }: NumberStepProps): ReactNode {
  const { t } = useLocale();
  const request = useRequestCode();
  const form = useForm({ defaultValues: { phoneNumber } });
  return (
    <Form
      form={form}
      submitLabel={t('code.send')}
      secondaryAction={<Button onClick={onUseEmail}>{t('byPhone.byEmail')}</Button>}
      onSubmit={async (values) => onSent(await request.mutateAsync(values))}
    >
      <Typography color="textSecondary">{t('byPhone.hint')}</Typography>
      <OwnPhoneInput autoFocus />
    </Form>
  );
}

interface CodeStepProps {
  sent: SentCode;
  onSent: (sent: SentCode) => void;
  onCode: (code: string, secondFactorCode: string) => Promise<void>;
  onChangeNumber: () => void;
}

export function CodeStep({ sent, onSent, onCode, onChangeNumber }: CodeStepProps): ReactNode {
  const { t } = useLocale();
  const form = useForm({ defaultValues: { code: '', secondFactorCode: '' } });
  const [needsSecond, setNeedsSecond] = useState(false);
  return (
    <Form
      form={form}
      submitLabel={t('byPhone.continue')}
      secondaryAction={<Button onClick={onChangeNumber}>{t('byPhone.changeNumber')}</Button>}
      onSubmit={({ code, secondFactorCode }) =>
        onCode(code, secondFactorCode).catch((error: unknown) => {
          if (asksSecondFactor(error)) setNeedsSecond(true);
          throw error;
        })
      }
    >
      <SentNote sent={sent} />
      <CodeInput name="code" autoFocus />
      {needsSecond && <SecondFactorInput name="secondFactorCode" autoFocus />}
      <ResendButtons sent={sent} onSent={onSent} />
    </Form>
  );
}

export function NameStep({ onSubmit }: { onSubmit: (newcomer: Newcomer) => Promise<void> }): ReactNode {
  const { t } = useLocale();
  const hasWhatsApp = usePhoneChannels().includes('whatsapp');
  // Unticked, since a tick that somebody else has set is no consent.
  const form = useForm({ defaultValues: { firstName: '', lastName: '', wantsMessages: false } });
  return (
    <Form form={form} submitLabel={t('auth.createAccount')} onSubmit={onSubmit}>
      <Typography color="textSecondary">{t('byPhone.isNew')}</Typography>
      <PersonInputs />
      {hasWhatsApp && (
        <CheckboxInput control={form.control} name="wantsMessages" label={t('byPhone.wantsMessages')} />
      )}
      <ConsentNote />
    </Form>
  );
}

interface ClaimStepProps {
  phoneNumber: string;
  onClaim: () => Promise<void>;
  onUseEmail: () => void;
}

export function ClaimStep({ phoneNumber, onClaim, onUseEmail }: ClaimStepProps): ReactNode {
  const { t } = useLocale();
  const form = useForm();
  return (
    <Form
      form={form}
      submitLabel={t('byPhone.claim')}
      secondaryAction={<Button onClick={onUseEmail}>{t('byPhone.byEmail')}</Button>}
      onSubmit={onClaim}
    >
      <Alert severity="info">{t('byPhone.taken', { phone: isolate(phoneNumber) })}</Alert>
      <Typography color="textSecondary">{t('byPhone.claimHint')}</Typography>
    </Form>
  );
}
