import { Card } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { FileContent } from '../../../shared/files/file-content';
import { Preview } from '../../../shared/files/preview';
import { downloadUrl } from '../../../shared/files/upload-url';
import { useConsoleLocale } from '../i18n/console-locale';

export function Scan({ file }: { file: string }): ReactNode {
  const { t } = useConsoleLocale();
  // As it was first read: a refresh signs it anew, which would reload the pages.
  const [path] = useState(file);
  return (
    <Card>
      <Preview download={{ href: downloadUrl(path), download: true }}>
        {(fail) => <FileContent path={path} title={t('admin.field.document')} onError={fail} />}
      </Preview>
    </Card>
  );
}
