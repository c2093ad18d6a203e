import AddIcon from '@mui/icons-material/AddOutlined';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Alert, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import { problemAt } from '../../../../shared/api/api-error';
import { formatNumber, formatRials } from '../../../../shared/format/numbers';
import { countIn, priceIn } from '../../../../shared/forms/checks';
import { useField } from '../../../../shared/forms/use-field';
import { useLocale } from '../../../../shared/i18n/locale';
import { DividedList } from '../../../../shared/ui/divided-list';
import { Hint, Section } from '../../../../shared/ui/heading';
import { IconAction } from '../../../../shared/ui/icon-action';
import { Toolbar } from '../../../../shared/ui/toolbar';
import { LaneName } from '../lane-name';
import type { LaneValues, TenderValues } from './tender-values';

interface LanesInputProps {
  /** The last answer of the server, which may object to single lanes. */
  error: unknown;
  /** With the list's length, for a new lane. */
  onEdit: (index: number) => void;
  onImport: () => void;
}

export function LanesInput({ error, onEdit, onImport }: LanesInputProps): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<TenderValues>();
  const {
    value: lanes,
    onChange,
    frame,
  } = useField<TenderValues, LaneValues[]>({
    control,
    name: 'lanes',
    label: t('tenders.lanes'),
    check({ length }) {
      if (length === 0) return 'required';
      return length > LIMITS.lanesPerTender ? 'too_many_lanes' : undefined;
    },
  });
  const { inputRef, helperText } = frame;
  return (
    <Section
      title={frame.label}
      total={lanes.length}
      action={
        <Toolbar>
          <Button startIcon={<UploadIcon />} onClick={onImport}>
            {t('tenders.form.importLanes')}
          </Button>
          <Button
            ref={inputRef}
            variant="outlined"
            startIcon={<AddIcon />}
            onClick={() => onEdit(lanes.length)}
          >
            {t('tenders.form.addLane')}
          </Button>
        </Toolbar>
      }
    >
      {helperText && (
        <Alert severity="error">{lanes.length === 0 ? t('tenders.form.needsLane') : helperText}</Alert>
      )}
      {lanes.length === 0 ? (
        <Hint>{t('tenders.form.lanesHint')}</Hint>
      ) : (
        <DividedList>
          {lanes.map((lane, index) => {
            const [problem, target] = [problemAt(error, `lanes.${index}`), priceIn(lane.targetPrice)];
            return (
              <Stack
                key={index}
                component="li"
                direction="row"
                sx={{ alignItems: 'center', px: 1.5, py: 1, '& > div': { flex: 1 } }}
              >
                <LaneName lane={lane} index={index}>
                  <Hint>
                    {t('tenders.loadsAMonth', { loads: formatNumber(countIn(lane.loadsPerMonth)) })}
                    {target && ` · ${t('tenders.targetOf', { amount: formatRials(target) })}`}
                  </Hint>
                  {problem && <Hint color="error">{t(`errors.${problem}`)}</Hint>}
                </LaneName>
                <IconAction
                  label={t('tenders.form.editLane', { number: index + 1 })}
                  onClick={() => onEdit(index)}
                >
                  <EditIcon />
                </IconAction>
                <IconAction
                  label={t('tenders.form.removeLane', { number: index + 1 })}
                  onClick={() => onChange(lanes.toSpliced(index, 1))}
                >
                  <DeleteIcon />
                </IconAction>
              </Stack>
            );
          })}
        </DividedList>
      )}
    </Section>
  );
}
