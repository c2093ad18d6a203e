import DocumentIcon from '@mui/icons-material/DescriptionOutlined';
import { Avatar, ButtonBase } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { COLORS } from '../theme/colors';
import { isPdf, uploadUrl } from './upload-url';

const FilePreviewDialog = lazy(() => import('./file-preview-dialog'));

interface FileButtonProps {
  path: string;
  label: string;
  iconSize?: number;
  /** The thumbnail alone, for a table's cell. */
  isCompact?: boolean;
}

/** A thumbnail of an image, or an icon for a PDF, that opens the file's preview. */
export function FileButton({ path, label, iconSize = 28, isCompact }: FileButtonProps): ReactNode {
  // The path as it was when clicked: a refresh signs it anew, which would reload the preview.
  const [previewedPath, setPreviewedPath] = useState<string>();
  return (
    <>
      <ButtonBase
        onClick={() => setPreviewedPath(path)}
        {...(isCompact && { title: label, 'aria-label': label })}
        sx={{
          gap: 1,
          p: 0.5,
          pr: isCompact ? 0.5 : 1.5,
          border: 1,
          borderColor: 'divider',
          borderRadius: 1,
          typography: 'body2',
          fontWeight: 500,
          textAlign: 'start',
          bgcolor: 'background.paper',
          '&:hover': { borderColor: 'primary.main' },
        }}
      >
        <Avatar
          alt=""
          variant="rounded"
          src={isPdf(path) ? undefined : uploadUrl(path)}
          sx={{
            width: iconSize,
            height: iconSize,
            borderRadius: 0.75,
            color: COLORS.amberInk,
            bgcolor: COLORS.amberWash,
          }}
        >
          <DocumentIcon sx={{ fontSize: iconSize * 0.6 }} />
        </Avatar>
        {!isCompact && label}
      </ButtonBase>
      <Suspense>
        {previewedPath && (
          <FilePreviewDialog path={previewedPath} title={label} onClose={() => setPreviewedPath(undefined)} />
        )}
      </Suspense>
    </>
  );
}
