import { Button, Card } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { FileContent } from '../../../shared/files/file-content';
import { Preview } from '../../../shared/files/preview';
import { downloadUrl } from '../../../shared/files/upload-url';
import { useConsoleLocale } from '../i18n/console-locale';
import { companyPapers } from '../resources/company-papers';
import { listPath } from '../resources/resource';
import { RecordPage } from './record-page';

function Scan({ file }: { file: string }): ReactNode {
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

export function PaperPage(): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <RecordPage resource={companyPapers} beside={({ id, file }) => file && <Scan key={id} file={file} />}>
      {() => (
        <Button
          component={Link}
          to={listPath('company-papers', { status: 'pending' })}
          sx={{ alignSelf: 'start' }}
        >
          {t('admin.papers.queue')}
        </Button>
      )}
    </RecordPage>
  );
}
