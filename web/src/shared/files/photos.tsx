import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../i18n/locale';
import { FileButton } from './file-button';

export function Photos({ paths }: { paths: string[] | undefined }): ReactNode {
  const { t } = useLocale();
  if (!paths?.length) return null;
  return (
    <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
      {paths.map((path, index) => (
        <FileButton
          key={path.split('?')[0]}
          path={path}
          label={t('common.file.numbered', { number: index + 1 })}
          iconSize={44}
        />
      ))}
    </Stack>
  );
}
