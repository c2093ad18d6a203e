import { Alert, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { AppDialog } from '../../../shared/ui/app-dialog';
import type { SheetSlotProps } from '../../contracts/tenders/sheet-slot';
import { DownloadMenu } from '../../core/sheets/download-menu';
import { useReadTenderSheet } from './import-commands';
import type { ReadSheet } from './import-queries';
import { RowList } from './row-list';
import { SheetReader } from './sheet-reader';

interface TenderSheetDialogProps extends SheetSlotProps {
  /** For bids on this tender. Without one, the sheet is of lanes. */
  tenderId?: string;
}

function Rows({ sheet, onRows, onClose }: SheetSlotProps & { sheet: ReadSheet }): ReactNode {
  const { t } = useLocale();
  const refused = sheet.rows.filter(({ outcome }) => outcome === 'refused');
  const sound = sheet.rows.filter(({ outcome }) => outcome !== 'refused');
  return (
    <>
      <Alert role="status" severity={refused.length > 0 || sound.length === 0 ? 'warning' : 'success'}>
        {t('tenders.sheet.sound', { count: sound.length })}{' '}
        {refused.length > 0 && t('tenders.sheet.refused', { count: refused.length })}
      </Alert>
      {sound.length > 0 && (
        <Button
          variant="contained"
          onClick={() => {
            onRows(sound.map(({ values }) => values));
            onClose();
          }}
        >
          {t('tenders.sheet.use')}
        </Button>
      )}
      {sheet.rows.length > 0 && (
        <RowList
          source={sheet}
          rows={[...refused, ...sound.filter((row) => row.warnings), ...sound.filter((row) => !row.warnings)]}
        />
      )}
    </>
  );
}

/** Reads a spreadsheet into the form behind it. Nothing is stored until that form is sent. */
export default function TenderSheetDialog({ tenderId, ...slot }: TenderSheetDialogProps): ReactNode {
  const { t } = useLocale();
  const guide = (
    <div>
      <Typography color="textSecondary">
        {t(tenderId ? 'tenders.sheet.bidsHint' : 'tenders.sheet.lanesHint')}
      </Typography>
      {!tenderId && (
        <DownloadMenu
          label={t('imports.guide.template')}
          path="tenders/lane-sheet/template"
          fileName="lanes-template"
        />
      )}
    </div>
  );
  return (
    <AppDialog
      title={t(tenderId ? 'tenders.bid.upload' : 'tenders.form.importLanes')}
      width="md"
      onClose={slot.onClose}
    >
      <Stack spacing={2} sx={{ overflowY: 'auto', px: CARD_PADDING, pb: 3, '& > *': { flexShrink: 0 } }}>
        <SheetReader check={useReadTenderSheet(tenderId)} guide={guide}>
          {(sheet) => <Rows sheet={sheet} {...slot} />}
        </SheetReader>
      </Stack>
    </AppDialog>
  );
}
