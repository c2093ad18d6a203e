import { Autocomplete, type AutocompleteProps, Button, ListItemText, TextField } from '@mui/material';
import { type ReactNode, useMemo, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { COUNTRIES } from '@domain/core/catalogues/countries';
import { MAIN_PLACES } from '@domain/core/catalogues/main-places';
import type { Named } from '@domain/core/catalogues/name-index';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { searchTruckTypes } from '@domain/core/catalogues/truck-search';
import { TRUCK_TYPES, truckTypeByCode } from '@domain/core/catalogues/truck-types';
import { type FieldProps, useField } from '../forms/use-field';
import { useLocale } from '../i18n/locale';
import { usePaused } from '../state/use-paused';
import { rememberPlace, usePlaceName } from './known-places';
import { nameIn } from './names';
import { usePlaceSearch } from './place-search';

type PickerProps = Omit<AutocompleteProps<Named, false, false, false>, 'renderInput'> & {
  frame: ReturnType<typeof useField>['frame'];
};

/** Both names show, since people search in either script whatever the page's language. */
function Picker({ frame, ...props }: PickerProps): ReactNode {
  const { t, language } = useLocale();
  const otherLanguage = language === 'en' ? 'ar' : 'en';
  return (
    <Autocomplete
      autoHighlight
      isOptionEqualToValue={(one, other) => one.code === other.code}
      getOptionKey={(entry) => entry.code}
      getOptionLabel={(entry) => nameIn(language, entry)}
      noOptionsText={t('common.picker.noMatch')}
      openText={t('common.picker.open')}
      closeText={t('common.close')}
      clearText={t('common.picker.clear')}
      renderInput={(input) => <TextField {...input} {...frame} placeholder={t('common.picker.hint')} />}
      renderOption={({ key, ...option }, entry) => (
        <li key={key} {...option}>
          <ListItemText
            primary={nameIn(language, entry)}
            secondary={
              <>
                <bdi lang={otherLanguage}>{nameIn(otherLanguage, entry)}</bdi>
                {countryOf(entry.code) !== 'OM' && ` · ${nameIn(language, COUNTRIES[countryOf(entry.code)])}`}
              </>
            }
            sx={{ my: 0 }}
          />
        </li>
      )}
      {...props}
    />
  );
}

/** Holds a place's code. It opens on the main places, and the server searches all of them. */
export function PlaceField<Values extends FieldValues>({
  inOman = false,
  ...props
}: FieldProps<Values> & { inOman?: boolean }): ReactNode {
  const { t } = useLocale();
  const { value: code, onChange, frame } = useField<Values, string>(props);
  const name = usePlaceName(code);
  // Whenever this is a new object, the input drops what is being typed.
  const chosen = useMemo(() => (name ? { code, nameEn: name, nameAr: name } : null), [code, name]);

  const [typed, setTyped] = useState('');
  const searched = usePaused(typed);
  const search = usePlaceSearch(searched, inOman ? 'OM' : 'all');
  // Matches for earlier letters are not offered, or a quick Enter would choose the wrong place.
  const isWaiting = typed !== searched || search.isFetching;
  const matches = (isWaiting ? undefined : search.data) ?? [];

  return (
    <Picker
      frame={frame}
      value={chosen}
      options={typed ? matches : MAIN_PLACES}
      filterOptions={(all) => all}
      loading={typed !== '' && isWaiting}
      loadingText={t('common.loading')}
      noOptionsText={
        search.isError ? (
          <>
            {t('common.loadFailed')}{' '}
            <Button size="small" onClick={() => void search.refetch()}>
              {t('common.retry')}
            </Button>
          </>
        ) : (
          t('common.picker.noPlace')
        )
      }
      onInputChange={(_event, text, reason) => setTyped(reason === 'input' ? text.trim() : '')}
      onChange={(_event, entry) => {
        const place = matches.find((match) => match.code === entry?.code);
        if (place) rememberPlace(place);
        onChange(entry?.code ?? '');
      }}
    />
  );
}

/** Holds a truck type's code. */
export function TruckTypeField<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const { value, onChange, frame } = useField<Values, string>(props);
  return (
    <Picker
      frame={frame}
      value={truckTypeByCode(value) ?? null}
      options={TRUCK_TYPES}
      filterOptions={(all, { inputValue }) => (inputValue ? searchTruckTypes(inputValue) : all)}
      onChange={(_event, entry) => onChange(entry?.code ?? '')}
    />
  );
}
