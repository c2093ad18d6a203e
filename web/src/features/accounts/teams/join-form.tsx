import { Box, Card, TextField, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { isolate } from '@domain/core/language';
import { Form } from '../../../shared/forms/form';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { ConsentNote } from '../auth/consent-note';
import { NewPasswordInputs } from '../auth/credential-inputs';
import { PersonInputs } from '../auth/identity-inputs';
import { RoleBadge } from './role-badge';
import { useJoin } from './team-commands';
import type { ReceivedInvitation } from './team-queries';

export function JoinForm({
  token,
  invitation,
}: {
  token: string;
  invitation: ReceivedInvitation;
}): ReactNode {
  const { t, language } = useLocale();
  const { accountName, email, teamRole, adminDuty } = invitation;
  const join = useJoin();
  const form = useForm({ defaultValues: { firstName: '', lastName: '', password: '', confirmPassword: '' } });
  return (
    <Card>
      <Box sx={{ p: CARD_PADDING }}>
        <Typography variant="h1" sx={{ mb: 1.5 }}>
          {adminDuty ? t('team.join.asAdmin') : t('team.join.heading', { account: isolate(accountName) })}
        </Typography>
        {!adminDuty && (
          <>
            <RoleBadge teamRole={teamRole} />
            <Typography color="textSecondary" sx={{ mt: 1 }}>
              {t(`team.meaning.${teamRole}`)}
            </Typography>
          </>
        )}
      </Box>
      <Form
        form={form}
        submitLabel={t('team.join.submit')}
        onSubmit={(values) => join.mutateAsync({ ...values, token, lang: language })}
      >
        {/* A field, so that a password manager saves the new password under this address. */}
        <TextField
          label={t('account.email')}
          value={email}
          autoComplete="username"
          helperText={t('team.join.emailHint')}
          slotProps={{ htmlInput: { readOnly: true, dir: 'ltr' } }}
        />
        <PersonInputs />
        <NewPasswordInputs label={t('auth.password')} />
        <ConsentNote />
      </Form>
    </Card>
  );
}
