import { type ReactNode, useState } from 'react';
import { ApiError } from '../../../shared/api/api-error';
import { useLocale } from '../../../shared/i18n/locale';
import { recallAwaitedCode, rememberAwaitedCode, type SentCode } from './awaited-code';
import { useRegisterByPhone, useSignInByCode } from './phone-commands';
import { ClaimStep, CodeStep, NameStep, type Newcomer, NumberStep } from './phone-steps';

type Step =
  | { at: 'number'; phoneNumber: string }
  | { at: 'code'; sent: SentCode }
  | { at: 'name'; sent: SentCode; code: string }
  | { at: 'claim'; sent: SentCode; code: string; newcomer: Newcomer };

function firstStep(): Step {
  const sent = recallAwaitedCode();
  return sent ? { at: 'code', sent } : { at: 'number', phoneNumber: '' };
}

/** Signing in and registering are one flow, since only the right code may learn whether a number has an account. */
export default function PhoneFlow({ onUseEmail }: { onUseEmail: () => void }): ReactNode {
  const { language } = useLocale();
  const [step, setStep] = useState(firstStep);
  const [signIn, register] = [useSignInByCode(), useRegisterByPhone()];

  function awaitCode(sent: SentCode): void {
    rememberAwaitedCode(sent);
    setStep({ at: 'code', sent });
  }

  if (step.at === 'number')
    return <NumberStep phoneNumber={step.phoneNumber} onSent={awaitCode} onUseEmail={onUseEmail} />;

  const { sent } = step;
  const { phoneNumber } = sent;

  async function enter(code: string, secondFactorCode: string): Promise<void> {
    if (!(await signIn.mutateAsync({ phoneNumber, code, secondFactorCode })))
      setStep({ at: 'name', sent, code });
  }

  async function join(code: string, newcomer: Newcomer, claimsNumber: boolean): Promise<void> {
    try {
      const isIn = await register.mutateAsync({
        ...newcomer,
        phoneNumber,
        code,
        claimsNumber,
        lang: language,
      });
      if (!isIn) setStep({ at: 'claim', sent, code, newcomer });
    } catch (error) {
      // The code ran out while the name was typed, which its draft keeps.
      if (error instanceof ApiError && error.message === 'wrong_code') setStep({ at: 'code', sent });
      throw error;
    }
  }

  function changeNumber(): void {
    rememberAwaitedCode(undefined);
    setStep({ at: 'number', phoneNumber });
  }

  if (step.at === 'code')
    return <CodeStep sent={sent} onSent={awaitCode} onCode={enter} onChangeNumber={changeNumber} />;
  if (step.at === 'name') return <NameStep onSubmit={(newcomer) => join(step.code, newcomer, false)} />;
  return (
    <ClaimStep
      phoneNumber={phoneNumber}
      onClaim={() => join(step.code, step.newcomer, true)}
      onUseEmail={onUseEmail}
    />
  );
}
