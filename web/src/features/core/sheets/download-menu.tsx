import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, type ButtonProps, Menu, MenuItem } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { useDropdownPlacement } from '../../../shared/ui/dropdown-placement';
import { type DownloadPath, type Filters, useDownload } from './use-download';

const FORMATS = ['xlsx', 'csv'] as const;

interface DownloadMenuProps extends Pick<ButtonProps, 'variant'> {
  label: string;
  path: DownloadPath;
  filters?: Filters;
  fileName: string;
}

/** The server writes the file, so an export has every row and not only those on the screen. */
export function DownloadMenu({ label, path, filters, fileName, variant }: DownloadMenuProps): ReactNode {
  const { t } = useLocale();
  const placement = useDropdownPlacement();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  const download = useDownload(path, fileName);
  return (
    <>
      <Button
        variant={variant}
        aria-haspopup="menu"
        aria-expanded={Boolean(anchor)}
        startIcon={<DownloadIcon />}
        loading={download.isPending}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {label}
      </Button>
      <Menu {...placement} open={Boolean(anchor)} anchorEl={anchor} onClose={close} onClick={close}>
        {FORMATS.map((format) => (
          <MenuItem
            key={format}
            onClick={() => download.mutate({ extension: format, query: { ...filters, format } })}
          >
            {t(`sheets.${format}`)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
