import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { isolate } from '@domain/core/language';
import { TERMS_VERSION } from '@domain/back-office/legal';
import { useSite } from '../../../shared/api/site';
import { useLocale } from '../../../shared/i18n/locale';
import type { LegalDocument } from '../../../shared/routing/legal-paths';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { AppDialog } from '../../../shared/ui/app-dialog';
import { QueryView } from '../../../shared/ui/query-view';
import { LEGAL_TEXTS } from './legal-texts';
import { Operator } from './operator';

/** For signed-in readers, whom the public pages send home. */
export default function LegalDialog({
  name,
  onClose,
}: {
  name: LegalDocument;
  onClose: () => void;
}): ReactNode {
  const { t, language } = useLocale();
  const title = t(`common.legal.${name}`);
  return (
    <AppDialog title={title} width="md" onClose={onClose}>
      <Stack
        component="article"
        aria-label={title}
        tabIndex={0}
        spacing={3}
        sx={{ overflowY: 'auto', px: CARD_PADDING, pb: 3, outlineOffset: -2 }}
      >
        <Typography color="textSecondary">
          {t('landing.legal.version', { version: isolate(TERMS_VERSION) })}
        </Typography>
        <QueryView query={useSite()}>
          {(site) => (
            <>
              {LEGAL_TEXTS[name][language].clauses(site).map(([heading, ...paragraphs], index) => (
                <Stack key={heading} spacing={1}>
                  <Typography variant="h3">{`${index + 1}. ${heading}`}</Typography>
                  {paragraphs.map((paragraph) => (
                    <Typography key={paragraph}>{paragraph}</Typography>
                  ))}
                </Stack>
              ))}
              <Operator site={site} />
            </>
          )}
        </QueryView>
      </Stack>
    </AppDialog>
  );
}
