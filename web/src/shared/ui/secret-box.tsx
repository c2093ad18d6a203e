import CopyIcon from '@mui/icons-material/ContentCopyOutlined';
import { Box, Button, Stack } from '@mui/material';
import { type ReactNode, useRef } from 'react';
import { useLocale } from '../i18n/locale';
import { toast } from '../toast/toast';

const SECRET = {
  p: 1.5,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  fontSize: '0.875rem',
  overflowWrap: 'anywhere',
  whiteSpace: 'pre-line',
  userSelect: 'all',
  bgcolor: 'background.default',
};

/** A secret that is shown once, whole, with the way to copy it. */
export function SecretBox({ secret }: { secret: string }): ReactNode {
  const { t } = useLocale();
  const text = useRef<HTMLElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(secret);
      toast.success('common.secret.copied');
    } catch {
      // A page without HTTPS has no clipboard, so the secret is left selected for copying by hand.
      if (text.current) window.getSelection()?.selectAllChildren(text.current);
    }
  }

  return (
    <Stack spacing={1}>
      <Box component="code" ref={text} dir="ltr" sx={SECRET}>
        {secret}
      </Box>
      <Button variant="outlined" startIcon={<CopyIcon />} onClick={() => void copy()}>
        {t('common.secret.copy')}
      </Button>
    </Stack>
  );
}
