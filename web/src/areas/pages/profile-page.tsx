import { mayEnter } from '@domain/core/roles';
import { Box, Stack } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { CompanyPapers } from '../../features/accounts/company/company-papers';
import { CompanySettings } from '../../features/accounts/company/company-settings';
import { CloseAccountDialog } from '../../features/accounts/profile/close-account-dialog';
import { CountriesServed } from '../../features/accounts/profile/countries-served';
import { DetailsForm } from '../../features/accounts/profile/details-form';
import { DeviceList } from '../../features/accounts/profile/device-list';
import { GuardedSettings } from '../../features/accounts/profile/guarded-settings';
import { IdentityCard } from '../../features/accounts/profile/identity-card';
import { LanguageSetting } from '../../features/accounts/profile/language-setting';
import { PrivacySettings } from '../../features/accounts/profile/privacy-settings';
import { ChannelChoices } from '../../features/accounts/reach/channel-choices';
import { SecondFactorSetting } from '../../features/accounts/second-factor/second-factor-setting';
import { MyScorecards } from '../../features/trust/ratings/scorecards';
import { useLocale } from '../../shared/i18n/locale';
import type { LegalDocument } from '../../shared/routing/legal-paths';
import { useVisit } from '../../shared/routing/visit';
import { PageHeader, Section } from '../../shared/ui/heading';
import { SupportLinks } from '../public/frame/support-links';
import { useScrollToAnchor } from '../public/frame/use-scroll-to-anchor';

const LegalDialog = lazy(() => import('../public/legal/legal-dialog'));

const COLUMNS = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
};

export default function ProfilePage(): ReactNode {
  const { t } = useLocale();
  const { role, teamRole } = useVisit().user;
  const ownsFirm = role !== 'admin' && teamRole === 'owner';
  const [reading, setReading] = useState<LegalDocument>();
  const [isClosing, setIsClosing] = useState(false);
  // The foot of every e-mail links to the choice of e-mails.
  useScrollToAnchor();
  return (
    <>
      <PageHeader title={t('account.profile')} subtitle={t('profile.subtitle')} />
      <IdentityCard />
      <Box sx={COLUMNS}>
        <Stack spacing={3}>
          {role !== 'admin' && <MyScorecards />}
          <Section title={t('profile.details')}>
            <DetailsForm />
            {ownsFirm && <CompanySettings />}
          </Section>
          {ownsFirm && mayEnter(role, 'carrier') && <CompanyPapers />}
          <CountriesServed />
          <Section title={t('profile.security')}>
            <GuardedSettings>
              <SecondFactorSetting />
            </GuardedSettings>
          </Section>
          <DeviceList />
        </Stack>
        <Stack id="emails" spacing={3}>
          <Section title={t('profile.emails.title')}>
            <LanguageSetting />
            <ChannelChoices />
          </Section>
          <Section title={t('profile.privacy.title')}>
            <PrivacySettings onRead={setReading} onCloseAccount={() => setIsClosing(true)} />
          </Section>
        </Stack>
      </Box>
      <Suspense>{reading && <LegalDialog name={reading} onClose={() => setReading(undefined)} />}</Suspense>
      {isClosing && <CloseAccountDialog support={<SupportLinks />} onClose={() => setIsClosing(false)} />}
    </>
  );
}
