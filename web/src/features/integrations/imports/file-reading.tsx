import { Alert, Button, Card, Stack, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { isolate } from '@domain/core/language';
import { ENCODINGS } from '@domain/integrations/imports/imports';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { Hint } from '../../../shared/ui/heading';
import type { Upload } from './import-commands';
import type { ReadFile } from './import-queries';

const CHOICE = { select: true, slotProps: { select: { native: true } }, sx: { maxWidth: 360 } };
const INLINE_BUTTON = { alignSelf: 'start', mx: -0.5, textAlign: 'start' };

interface FileReadingProps {
  result: ReadFile;
  upload: Upload;
  isBusy: boolean;
  onChange: (upload: Upload) => void;
  onMapColumns?: () => void;
}

function SheetChoice({
  result: { sheet, sheets = [] },
  upload,
  isBusy,
  onChange,
}: FileReadingProps): ReactNode {
  const { t, language } = useLocale();
  const chosen = upload.sheet ?? sheet;
  const others = sheets.filter(({ name, hasRecords }) => hasRecords && name !== chosen);
  if (sheets.length < 2) return null;
  return (
    <>
      <TextField
        {...CHOICE}
        label={t('imports.reading.sheet')}
        value={chosen}
        disabled={isBusy}
        // What was answered for one sheet does not hold for another.
        onChange={({ target }) => onChange({ file: upload.file, sheet: target.value })}
      >
        {sheets.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </TextField>
      {others.length > 0 && (
        <Alert severity="warning">
          {t('imports.reading.otherSheets', {
            sheets: new Intl.ListFormat(language).format(others.map(({ name }) => isolate(name))),
          })}
        </Alert>
      )}
    </>
  );
}

function EncodingChoice({ result, upload, isBusy, onChange }: FileReadingProps): ReactNode {
  const { t } = useLocale();
  const used = ENCODINGS.find((encoding) => encoding === result.encoding);
  // Text that reads as UTF-8 is nothing else.
  if (!used || (used === 'utf-8' && !upload.encoding)) return null;
  return (
    <TextField
      {...CHOICE}
      label={t('imports.reading.encoding')}
      helperText={t('imports.reading.encodingHint')}
      value={upload.encoding ?? used}
      disabled={isBusy}
      onChange={({ target }) =>
        onChange({ ...upload, encoding: ENCODINGS.find((each) => each === target.value) })
      }
    >
      {ENCODINGS.map((encoding) => (
        <option key={encoding} value={encoding}>
          {t(`imports.encoding.${encoding}`)}
        </option>
      ))}
    </TextField>
  );
}

function HiddenRows({
  result: { hiddenRowCount = 0 },
  upload,
  isBusy,
  onChange,
}: FileReadingProps): ReactNode {
  const { t } = useLocale();
  const state = upload.includeHidden ? 'included' : 'leftOut';
  if (hiddenRowCount === 0) return null;
  return (
    <Alert severity="warning">
      <div>{t(`imports.reading.hidden.${state}`, { count: formatNumber(hiddenRowCount) })}</div>
      <Button
        size="small"
        disabled={isBusy}
        onClick={() => onChange({ ...upload, includeHidden: !upload.includeHidden })}
        sx={INLINE_BUTTON}
      >
        {t(`imports.reading.hidden.${state}Undo`)}
      </Button>
    </Alert>
  );
}

function ColumnNotes({ result: { columns } }: FileReadingProps): ReactNode {
  const { t, language } = useLocale();
  const notes = {
    unread: columns.filter(({ field, isHidden }) => !field && !isHidden),
    hiddenUnread: columns.filter(({ field, isHidden }) => !field && isHidden),
    hiddenRead: columns.filter(({ field, isHidden }) => field && isHidden),
    remembered: columns.filter(({ isRemembered }) => isRemembered),
  };
  return (Object.keys(notes) as (keyof typeof notes)[]).map((note) => {
    const names = notes[note].map(({ heading, letter }) => isolate(heading || letter));
    const headings = new Intl.ListFormat(language).format(names);
    return names.length > 0 && <Hint key={note}>{t(`imports.reading.${note}`, { headings })}</Hint>;
  });
}

/** All that was decided about the file as a whole, and the means to decide it otherwise. */
export function FileReading(props: FileReadingProps): ReactNode {
  const { t } = useLocale();
  const { result, upload, isBusy, onChange, onMapColumns } = props;
  const { dateOrder, decimalMark, weightUnit, ...unanswered } = upload;
  const answers = [dateOrder, decimalMark, weightUnit].flatMap((answer) =>
    answer ? t(`imports.question.${answer}`) : [],
  );
  const needsColumns = result.questions[0]?.option === 'columns';
  return (
    <Card
      role="group"
      aria-label={t('imports.reading.title')}
      sx={{ p: CARD_PADDING, '&:has(> :empty)': { display: 'none' } }}
    >
      <Stack spacing={1.5} useFlexGap sx={{ overflowWrap: 'anywhere' }}>
        <SheetChoice {...props} />
        <EncodingChoice {...props} />
        <HiddenRows {...props} />
        {!needsColumns && <ColumnNotes {...props} />}
        {!needsColumns && (
          <Button size="small" disabled={isBusy || !onMapColumns} onClick={onMapColumns} sx={INLINE_BUTTON}>
            {t('imports.reading.changeColumns')}
          </Button>
        )}
        {answers.length > 0 && (
          <Button size="small" disabled={isBusy} onClick={() => onChange(unanswered)} sx={INLINE_BUTTON}>
            {t('imports.reading.answerAgain', { answers: answers.join(' · ') })}
          </Button>
        )}
      </Stack>
    </Card>
  );
}
