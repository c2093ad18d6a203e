import SaveIcon from '@mui/icons-material/BookmarkAddOutlined';
import { Autocomplete, ListItemText, Stack, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { matchesQuery, searchWordsOf } from '@domain/core/search';
import { usePlaces } from '../../../../shared/catalogues/known-places';
import { nameIn } from '../../../../shared/catalogues/names';
import { useLocale } from '../../../../shared/i18n/locale';
import { IconAction } from '../../../../shared/ui/icon-action';
import { AddressFormDialog } from '../../addresses/address-form-dialog';
import { type Address, useAddresses } from '../../addresses/address-queries';
import { type AddressValues, addressValuesOf } from '../../addresses/address-values';
import type { ShipmentValues } from './shipment-values';
import { isEnd, type StopKey } from './stop-values';

/** Fills a stop from a saved address, or saves the stop as one. */
export function SavedStop({ stop }: { stop: StopKey }): ReactNode {
  const { t, language } = useLocale();
  const { control, getValues, setValue } = useFormContext<ShipmentValues>();
  const [place, address] = useWatch({ control, name: [`${stop}Place`, `${stop}Address`] });
  const { data, isPending, isError } = useAddresses();
  const [chosenId, setChosenId] = useState<string>();
  const [draft, setDraft] = useState<AddressValues>();

  const addresses = data?.items ?? [];
  // What the stop says decides, so that editing it by hand lets go of the saved address.
  const matches = addresses.filter((saved) => saved.place === place && saved.address === address);
  const current = matches.find(({ _id }) => _id === chosenId) ?? matches[0];
  const places = usePlaces(addresses.map((saved) => saved.place));

  function placeNameOf(saved: Address, lang = language): string {
    const known = places.get(saved.place);
    return known ? nameIn(lang, known) : saved.place;
  }

  function wordsOf(saved: Address): string[] {
    return searchWordsOf(saved.name, saved.address, placeNameOf(saved, 'en'), placeNameOf(saved, 'ar'));
  }

  function fill(saved: Address): void {
    const values = addressValuesOf(saved);
    const options = { shouldValidate: true, shouldDirty: true };
    if (values.place !== place) setValue('distanceKm', '');
    setValue(`${stop}Place`, values.place, options);
    setValue(`${stop}Address`, values.address, options);
    setValue(`${stop}ContactName`, values.contactName, options);
    setValue(`${stop}ContactPhone`, values.contactPhone, options);
    setValue(`${stop}Pin`, values.pin);
    setChosenId(saved._id);
  }

  function startSaving(): void {
    const [contactName, contactPhone, pin] = getValues([
      `${stop}ContactName`,
      `${stop}ContactPhone`,
      `${stop}Pin`,
    ]);
    setDraft({ name: '', place, address, contactName, contactPhone, pin });
  }

  return (
    // React passes the dialog's submit event up to the shipment's form, although the page does not nest them.
    <Stack
      direction="row"
      spacing={0.5}
      sx={{ alignItems: 'end' }}
      onSubmit={(event) => event.stopPropagation()}
    >
      <Autocomplete
        fullWidth
        autoHighlight
        options={addresses}
        loading={isPending}
        value={current ?? null}
        onChange={(_event, saved) => {
          if (saved) fill(saved);
        }}
        filterOptions={(all, { inputValue }) =>
          all.filter((saved) => matchesQuery(wordsOf(saved), inputValue))
        }
        getOptionKey={({ _id }) => _id}
        getOptionLabel={({ name }) => name}
        loadingText={t('common.loading')}
        noOptionsText={t(
          isError ? 'common.loadFailed' : addresses.length > 0 ? 'common.picker.noMatch' : 'addresses.empty',
        )}
        openText={t('common.picker.open')}
        closeText={t('common.close')}
        clearIcon={null}
        renderInput={(input) => (
          <TextField
            {...input}
            label={isEnd(stop) ? t(`addresses.choose.${stop}`) : t('stops.savedAddress')}
          />
        )}
        renderOption={({ key, ...option }, saved) => (
          <li key={key} {...option}>
            <ListItemText
              primary={<bdi>{saved.name}</bdi>}
              secondary={
                <>
                  {placeNameOf(saved)} · <bdi>{saved.address}</bdi>
                </>
              }
              sx={{ my: 0 }}
            />
          </li>
        )}
      />
      <IconAction
        label={isEnd(stop) ? t(`addresses.saveStop.${stop}`) : t('stops.saveAddress')}
        color="primary"
        onClick={startSaving}
        sx={{ p: 1.25 }}
      >
        <SaveIcon />
      </IconAction>
      {draft && <AddressFormDialog initial={draft} onClose={() => setDraft(undefined)} />}
    </Stack>
  );
}
