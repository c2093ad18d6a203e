import { Alert, Autocomplete, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { WIDE_AUDIENCES } from '@domain/core/audiences';
import type { Party } from '../../../shared/api/types';
import { fullNameOf } from '../../../shared/format/names';
import { DayAndTimeInputs } from '../../../shared/forms/day-and-time-inputs';
import { SelectInput } from '../../../shared/forms/select-input';
import { useField } from '../../../shared/forms/use-field';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { usePaused } from '../../../shared/state/use-paused';
import type { AudienceValues } from './audience-values';
import { useCarrierSearch, useMyCarriers } from './network-calls';

const KINDS = [...WIDE_AUDIENCES, 'named'] as const;

function NamedCarriersInput(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<AudienceValues>();
  const { value, onChange, frame } = useField<AudienceValues, Party[]>({
    control,
    name: 'namedCarriers',
    label: t('network.audience.carriers'),
    check: (carriers) => (carriers.length === 0 ? 'required' : undefined),
  });
  const [typed, setTyped] = useState('');
  const search = useCarrierSearch(usePaused(typed.trim()));
  const approved = useMyCarriers({ standing: 'approved' });
  const offered = (typed.trim() ? search.data : approved.data?.items) ?? [];
  return (
    <Autocomplete
      multiple
      disableClearable
      autoHighlight
      value={value}
      inputValue={typed}
      options={offered.filter(({ standing }) => standing !== 'blocked').map(({ carrier }) => carrier)}
      filterOptions={(all) => all}
      getOptionKey={({ _id }) => _id}
      getOptionLabel={(carrier) => fullNameOf(carrier) ?? ''}
      isOptionEqualToValue={(one, other) => one._id === other._id}
      loading={typed.trim() !== '' && search.isPending}
      loadingText={t('common.loading')}
      noOptionsText={t(typed ? 'common.picker.noMatch' : 'network.search')}
      openText={t('common.picker.open')}
      closeText={t('common.close')}
      onInputChange={(_event, text, reason) => reason !== 'reset' && setTyped(text)}
      onChange={(_event, carriers) => onChange(carriers)}
      renderInput={(input) => <TextField {...input} {...frame} />}
    />
  );
}

function NoApprovedCarriers(): ReactNode {
  const { t } = useLocale();
  return (
    useMyCarriers({ standing: 'approved' }).data?.total === 0 && (
      <Alert severity="warning" role="note">
        {t('network.audience.nobody')}
      </Alert>
    )
  );
}

export function AudienceInputs(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<AudienceValues>();
  const audience = useWatch({ control, name: 'audience' });
  // An admin has no carriers of its own, and leaves the client's choice as it is.
  if (useVisit().area === 'admin') return null;
  return (
    <>
      <SelectInput
        control={control}
        name="audience"
        label={t('network.audience.label')}
        choices={KINDS}
        labelOf={(kind) => t(`network.audience.${kind}`)}
      />
      {audience === 'network' && <NoApprovedCarriers />}
      {audience === 'named' && <NamedCarriersInput />}
      {audience !== 'market' && (
        <DayAndTimeInputs
          control={control}
          name="opensToMarketAt"
          optional
          label={t('network.audience.opensOn')}
          hint={t('network.audience.opensHint')}
          timeName="opensToMarketTime"
          timeLabel={t('network.audience.opensTime')}
          check={() => undefined}
        />
      )}
    </>
  );
}
