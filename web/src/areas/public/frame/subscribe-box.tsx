import { Box, Button, Stack, Typography } from '@mui/material';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { useNavigate } from 'react-router';
import type { ErrorKey } from '@domain/errors';
import { readEmail } from '@domain/core/input/contact';
import { useSite } from '../../../shared/api/site';
import { useLocale } from '../../../shared/i18n/locale';
import { COLORS } from '../../../shared/theme/colors';
import { contactDraftStore } from '../contact-draft';
import { mailtoOf } from './support-links';

/** A plain input: the form library and MUI's text field would not fit the landing page's budget. */
const INPUT = {
  flex: 1,
  minWidth: 0,
  px: 1.5,
  border: 0,
  borderRadius: 1,
  font: 'inherit',
  color: COLORS.ink,
  bgcolor: COLORS.paper,
  '&:focus-visible': { outline: `2px solid ${COLORS.amber}`, outlineOffset: 2 },
};

/** Subscribes nobody: it writes a request for the visitor to send, by mail if there is an address to send it to. */
export function SubscribeBox(): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const supportEmail = useSite().data?.supportEmail;
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<ErrorKey>();
  const hintId = useId();

  function writeRequest(event: SyntheticEvent): void {
    event.preventDefault();
    const reading = readEmail(typed);
    setProblem(reading.ok ? undefined : reading.problem);
    if (!reading.ok) return;
    const message = t('landing.subscribe.request', { email: reading.value });
    if (supportEmail) {
      const subject = encodeURIComponent(t('landing.subscribe.title'));
      window.location.assign(
        `${mailtoOf(supportEmail)}?subject=${subject}&body=${encodeURIComponent(message)}`,
      );
    } else {
      contactDraftStore.set({ email: reading.value, message });
      void navigate('/#contact');
    }
  }

  return (
    <form noValidate onSubmit={writeRequest}>
      <Stack direction="row" spacing={1} sx={{ mt: 0.5, mb: 1 }}>
        <Box
          component="input"
          dir="ltr"
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          placeholder="name@example.com"
          aria-label={t('landing.subscribe.address')}
          aria-describedby={hintId}
          aria-invalid={Boolean(problem)}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          sx={INPUT}
        />
        <Button type="submit" variant="contained" color="secondary" sx={{ flexShrink: 0 }}>
          {t('landing.subscribe.action')}
        </Button>
      </Stack>
      <Typography id={hintId} aria-live="polite" variant="body2" sx={{ color: problem && COLORS.amber }}>
        {t(problem ? `errors.${problem}` : `landing.subscribe.${supportEmail ? 'byMail' : 'byForm'}`)}
      </Typography>
    </form>
  );
}
