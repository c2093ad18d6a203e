import PhoneIcon from '@mui/icons-material/SmartphoneOutlined';
import { Button, Tab, Tabs } from '@mui/material';
import { type ReactNode, Suspense, useState } from 'react';
import { usePhoneChannels } from '../../../shared/api/site';
import { lazyLabelled } from '../../../shared/i18n/lazy-labelled';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { AppDialog } from '../../../shared/ui/app-dialog';
import { Loading } from '../../../shared/ui/loading';
import { rememberAwaitedCode } from './awaited-code';
import { ForgotPasswordForm } from './forgot-password-form';
import { REACH_LABELS } from './reach-labels/catalogue';
import { RegistrationForm } from './registration-form';
import { SignInForm } from './sign-in-form';

const PhoneFlow = lazyLabelled(() => import('./phone-flow'), REACH_LABELS);

export type AuthPanel = 'signIn' | 'client' | 'carrier' | 'forgot' | 'phone';

interface AuthDialogProps {
  opensOn: AuthPanel;
  onClose: () => void;
}

/** Signing in and a client's registration share a dialog; a carrier's registration has its own. */
export default function AuthDialog({ opensOn, onClose }: AuthDialogProps): ReactNode {
  const { t } = useLocale();
  const [panel, setPanel] = useState(opensOn);
  const [forgottenEmail, setForgottenEmail] = useState('');
  const isRegistration = panel === 'client' || panel === 'carrier';
  const reachesPhones = usePhoneChannels().length > 0;

  function close(): void {
    rememberAwaitedCode(undefined);
    onClose();
  }

  function leavePhone(): void {
    rememberAwaitedCode(undefined);
    setPanel('signIn');
  }

  function forget(email: string): void {
    setForgottenEmail(email);
    setPanel('forgot');
  }

  return (
    <AppDialog title={t(`auth.title.${panel}`)} width={isRegistration ? 'sm' : 'xs'} onClose={close}>
      {(panel === 'signIn' || panel === 'client') && (
        <Tabs
          value={panel}
          variant="fullWidth"
          onChange={(_event, chosen: AuthPanel) => setPanel(chosen)}
          sx={{ flexShrink: 0, mx: CARD_PADDING, mb: 1.5, borderBottom: 1, borderColor: 'divider' }}
        >
          <Tab value="signIn" label={t('auth.signIn')} />
          <Tab value="client" label={t('auth.createAccount')} />
        </Tabs>
      )}
      {reachesPhones && (panel === 'signIn' || isRegistration) && (
        <Button
          variant="outlined"
          startIcon={<PhoneIcon />}
          onClick={() => setPanel('phone')}
          sx={{ flexShrink: 0, mx: CARD_PADDING, mb: 1.5 }}
        >
          {t(isRegistration ? 'auth.byPhone.register' : 'auth.byPhone.signIn')}
        </Button>
      )}
      {panel === 'phone' && (
        <Suspense fallback={<Loading />}>
          <PhoneFlow onUseEmail={leavePhone} />
        </Suspense>
      )}
      {panel === 'signIn' && <SignInForm onForgot={forget} />}
      {panel === 'forgot' && (
        <ForgotPasswordForm email={forgottenEmail} onBack={() => setPanel('signIn')} onDone={onClose} />
      )}
      {isRegistration && <RegistrationForm role={panel} />}
    </AppDialog>
  );
}
