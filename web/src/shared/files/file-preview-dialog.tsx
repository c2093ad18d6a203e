import { type ReactNode } from 'react';
import { AppDialog } from '../ui/app-dialog';
import { FileContent } from './file-content';
import { Preview } from './preview';
import { downloadUrl } from './upload-url';

interface FilePreviewDialogProps {
  path: string;
  title: string;
  onClose: () => void;
}

export default function FilePreviewDialog({ path, title, onClose }: FilePreviewDialogProps): ReactNode {
  return (
    <AppDialog title={title} width="md" onClose={onClose}>
      <Preview download={{ href: downloadUrl(path), download: true }}>
        {(fail) => <FileContent path={path} title={title} onError={fail} />}
      </Preview>
    </AppDialog>
  );
}
