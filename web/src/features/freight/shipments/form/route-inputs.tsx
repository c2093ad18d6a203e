import AddIcon from '@mui/icons-material/AddOutlined';
import ArrowUpwardIcon from '@mui/icons-material/ArrowUpwardOutlined';
import CloseIcon from '@mui/icons-material/CloseOutlined';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { mainPlaceByCode } from '@domain/core/catalogues/main-places';
import { LIMITS } from '@domain/core/limits';
import { found } from '@domain/errors';
import { type StopPrefix, STOPS_BETWEEN } from '@domain/integrations/imports/stop-columns';
import { nameIn } from '../../../../shared/catalogues/names';
import { FieldRow } from '../../../../shared/forms/field-row';
import { SelectInput } from '../../../../shared/forms/select-input';
import { useLocale } from '../../../../shared/i18n/locale';
import { Hint } from '../../../../shared/ui/heading';
import { IconAction } from '../../../../shared/ui/icon-action';
import { useRates } from '../../../ledger/credit-queries';
import type { ShipmentValues } from './shipment-values';
import { StopInputs } from './stop-inputs';
import { fieldsOfStop, type StopValues } from './stop-values';
import { useRoute } from './use-route';

function BorderInput(): ReactNode {
  const { t, language } = useLocale();
  const { control } = useFormContext<ShipmentValues>();
  const [chosen, open = []] = [useWatch({ control, name: 'borderPost' }), useRates().data?.borderPosts];
  const posts = [...new Set([...open, ...(chosen ? [chosen] : [])])];
  return (
    <FieldRow>
      <SelectInput
        control={control}
        name="borderPost"
        optional
        label={t('border.post')}
        emptyLabel={t('border.nearest')}
        choices={posts}
        labelOf={(code) => nameIn(language, found(mainPlaceByCode(code)))}
      />
      <Hint sx={{ alignSelf: 'center' }}>{t('border.formHint')}</Hint>
    </FieldRow>
  );
}

/** Two stops, until more are asked for. */
export function RouteInputs({
  isDated,
  inOman,
  keepsBorderPost = false,
}: {
  isDated: boolean;
  inOman: boolean;
  keepsBorderPost?: boolean;
}): ReactNode {
  const { t } = useLocale();
  const { control, getValues, setValue } = useFormContext<ShipmentValues>();
  const between = useWatch({ control, name: 'between' });
  const { route, isAbroad } = useRoute();

  function reorder(stops: StopPrefix[]): void {
    setValue('between', stops, { shouldDirty: true });
    setValue('distanceKm', '');
  }

  function add(): void {
    const key = found(STOPS_BETWEEN.find((each) => !between.includes(each)));
    const blank = fieldsOfStop(key, { date: getValues(`${between.at(-1) ?? 'pickUp'}Date`) });
    for (const [name, value] of Object.entries(blank)) setValue(name as keyof StopValues, value);
    reorder([...between, key]);
  }

  function controlsOf(key: StopPrefix, index: number): ReactNode {
    const [earlier, number] = [between[index - 1], index + 2];
    return (
      <div>
        {earlier && (
          <IconAction
            label={t('stops.moveUp', { number })}
            onClick={() => reorder(between.with(index - 1, key).with(index, earlier))}
          >
            <ArrowUpwardIcon fontSize="small" />
          </IconAction>
        )}
        <IconAction
          label={t('stops.remove', { number })}
          onClick={() => reorder(between.toSpliced(index, 1))}
        >
          <CloseIcon fontSize="small" />
        </IconAction>
      </div>
    );
  }

  return (
    <>
      <Box
        sx={{
          display: 'grid',
          columnGap: 2,
          rowGap: 3,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
        }}
      >
        {route.map((stop, index) => {
          const key = between[index - 1];
          return (
            <StopInputs
              key={stop}
              stop={stop}
              isDated={isDated}
              inOman={inOman}
              action={key && controlsOf(key, index - 1)}
            />
          );
        })}
      </Box>
      {route.length < LIMITS.stops && (
        <Button startIcon={<AddIcon />} onClick={add} sx={{ alignSelf: 'start' }}>
          {t('stops.add')}
        </Button>
      )}
      {isAbroad && !keepsBorderPost && <BorderInput />}
    </>
  );
}
