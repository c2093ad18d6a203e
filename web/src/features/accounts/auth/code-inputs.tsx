import { Button, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { SECOND_MS } from '@domain/core/calendar';
import { CODE_RULES, type PhoneChannel } from '@domain/core/channels';
import { toLatinDigits } from '@domain/core/input/text';
import { isolate } from '@domain/core/language';
import type { ErrorKey } from '@domain/errors';
import { usePhoneChannels } from '../../../shared/api/site';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';
import { useNow } from '../../../shared/state/use-now';
import { Hint } from '../../../shared/ui/heading';
import type { SentCode } from './awaited-code';
import { useRequestCode } from './phone-commands';

const RESEND_AFTER_MS = 30 * SECOND_MS;

type CodeName = 'code' | 'newPhoneCode';

/** A slip that shows here costs none of the five tries. */
function checkCode(typed: string): ErrorKey | undefined {
  return toLatinDigits(typed).replace(/\D/g, '').length === CODE_RULES.digits ? undefined : 'wrong_code';
}

export function CodeInput({ name, autoFocus }: { name: CodeName; autoFocus?: boolean }): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<Record<CodeName, string>>();
  return (
    <TextInput
      control={control}
      name={name}
      kind="digits"
      autoComplete="one-time-code"
      autoFocus={autoFocus}
      label={t(name === 'code' ? 'code.label' : 'code.labelOfNew')}
      whenEmpty="code_required"
      check={checkCode}
    />
  );
}

export function SentNote({ sent }: { sent: SentCode }): ReactNode {
  const { t } = useLocale();
  return <Hint role="status">{t(`code.sent.${sent.channel}`, { phone: isolate(sent.phoneNumber) })}</Hint>;
}

export function ResendButtons({
  sent,
  onSent,
}: {
  sent: SentCode;
  onSent: (sent: SentCode) => void;
}): ReactNode {
  const { t } = useLocale();
  const request = useRequestCode();
  const waitMs = Math.min(RESEND_AFTER_MS, sent.sentAtMs + RESEND_AFTER_MS - useNow(SECOND_MS).getTime());
  const hasSms = usePhoneChannels().includes('sms');
  const send = (channel: PhoneChannel): void =>
    request.mutate({ phoneNumber: sent.phoneNumber, channel }, { onSuccess: onSent });
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 1 }}>
      <Button size="small" disabled={waitMs > 0 || request.isPending} onClick={() => send(sent.channel)}>
        {waitMs > 0 ? t('code.resendIn', { seconds: Math.ceil(waitMs / SECOND_MS) }) : t('code.resend')}
      </Button>
      {hasSms && sent.channel !== 'sms' && (
        <Button size="small" disabled={request.isPending} onClick={() => send('sms')}>
          {t('code.bySms')}
        </Button>
      )}
    </Stack>
  );
}

interface CodeRequestProps {
  name?: CodeName;
  /** Absent until one has been typed. */
  phoneNumber: string | undefined;
}

/** A code within a larger form. Its field is always there, for a code that was asked for before a reload. */
export function CodeRequest({ name = 'code', phoneNumber }: CodeRequestProps): ReactNode {
  const { t } = useLocale();
  const request = useRequestCode();
  const [sent, setSent] = useState<SentCode>();
  return (
    <Stack spacing={1.5}>
      {sent && sent.phoneNumber === phoneNumber ? (
        <div>
          <SentNote sent={sent} />
          <ResendButtons sent={sent} onSent={setSent} />
        </div>
      ) : (
        <Stack direction="row" spacing={1} sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
          <Hint>{phoneNumber ? t('code.goesTo', { phone: isolate(phoneNumber) }) : t('code.goesToNew')}</Hint>
          <Button
            size="small"
            variant="outlined"
            disabled={!phoneNumber}
            loading={request.isPending}
            onClick={() => phoneNumber && request.mutate({ phoneNumber }, { onSuccess: setSent })}
            sx={{ flexShrink: 0 }}
          >
            {t('code.send')}
          </Button>
        </Stack>
      )}
      <CodeInput name={name} />
    </Stack>
  );
}
