import { Box, Card, Chip, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { columnsToFill } from '@domain/integrations/imports/columns';
import type { ImportKind } from '@domain/integrations/imports/imports';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING, PLAIN_LIST } from '../../../shared/theme/styles';
import { Section } from '../../../shared/ui/heading';
import { DownloadMenu } from '../../core/sheets/download-menu';

const TIPS = {
  shipments: ['anyForm', 'units', 'contract', 'savedAddress', 'further', 'again'],
  trucks: ['anyForm', 'knownTruck'],
  drivers: ['anyForm', 'knownDriver'],
} as const;

export function ColumnGuide({ kind }: { kind: ImportKind }): ReactNode {
  const { t, language } = useLocale();
  const columnsThatAre = (need: 'required' | 'optional'): ReactNode => (
    <div>
      <Typography component="h3" variant="body2" sx={{ fontWeight: 600, mb: 1 }}>
        {t(`imports.guide.${need}`)}
      </Typography>
      <Box component="ul" sx={{ ...PLAIN_LIST, display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
        {columnsToFill(kind)
          .filter(({ isRequired }) => isRequired === (need === 'required'))
          .map(({ field, heading }) => (
            <Chip
              key={field}
              component="li"
              size="small"
              variant={need === 'required' ? 'filled' : 'outlined'}
              label={heading[language]}
            />
          ))}
      </Box>
    </div>
  );
  return (
    <Card sx={{ p: CARD_PADDING }}>
      <Section
        title={t('imports.guide.title')}
        action={
          <DownloadMenu
            variant="outlined"
            label={t('imports.guide.template')}
            path={`${kind}/import/template`}
            fileName={`${kind}-template`}
          />
        }
      >
        <Stack spacing={2}>
          {columnsThatAre('required')}
          {columnsThatAre('optional')}
          <Stack
            component="ul"
            spacing={0.5}
            sx={{ m: 0, pl: 2.5, typography: 'body2', color: 'text.secondary' }}
          >
            {TIPS[kind].map((tip) => (
              <li key={tip}>{t(`imports.guide.tip.${tip}`)}</li>
            ))}
          </Stack>
          {kind === 'shipments' && (
            <div>
              <DownloadMenu
                variant="text"
                label={t('imports.guide.fullTemplate')}
                path={`${kind}/import/template`}
                filters={{ stops: 5 }}
                fileName={`${kind}-template`}
              />
            </div>
          )}
        </Stack>
      </Section>
    </Card>
  );
}
