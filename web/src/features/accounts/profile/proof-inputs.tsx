import type { ReactNode } from 'react';
import { usePhoneChannels } from '../../../shared/api/site';
import { useVisit } from '../../../shared/routing/visit';
import { CodeRequest } from '../auth/code-inputs';
import { CurrentPasswordInput } from './current-password-input';

export const NO_PROOFS = { currentPassword: '', code: '' };

/** The password, or a code from somebody who has none. `wantsBoth` asks for each that the account has. */
export function ProofInputs({ wantsBoth = false }: { wantsBoth?: boolean }): ReactNode {
  const { hasPassword, isPhoneVerified, phoneNumber } = useVisit().user;
  const reachesPhones = usePhoneChannels().length > 0;
  const needsCode = isPhoneVerified && (!hasPassword || (wantsBoth && reachesPhones));
  return (
    <>
      {(hasPassword || !isPhoneVerified) && <CurrentPasswordInput />}
      {needsCode && <CodeRequest phoneNumber={phoneNumber} />}
    </>
  );
}
