import { Card, Checkbox, FormControlLabel } from '@mui/material';
import type { ReactNode } from 'react';
import { COUNTRIES, FOREIGN_COUNTRIES } from '@domain/core/catalogues/countries';
import { mayEnter } from '@domain/core/roles';
import { nameIn } from '../../../shared/catalogues/names';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { Hint } from '../../../shared/ui/heading';
import { Section } from '../../../shared/ui/heading';
import { useUpdateProfile } from './profile-commands';

/** A carrier hears of loads across the border only for the countries that it ticks. */
export function CountriesServed(): ReactNode {
  const { t, language } = useLocale();
  const { user } = useVisit();
  const update = useUpdateProfile();
  const served = (update.isPending ? update.variables.countriesServed : user.countriesServed) ?? [];
  if (user.teamRole !== 'owner' || !mayEnter(user.role, 'carrier')) return null;
  return (
    <Section title={t('profile.countries.title')}>
      <Card sx={{ p: CARD_PADDING }}>
        <Hint>{t('profile.countries.hint')}</Hint>
        {FOREIGN_COUNTRIES.map((country) => (
          <FormControlLabel
            key={country}
            label={nameIn(language, COUNTRIES[country])}
            control={
              <Checkbox
                checked={served.includes(country)}
                onChange={(_event, isOn) =>
                  update.mutate({
                    countriesServed: FOREIGN_COUNTRIES.filter((each) =>
                      each === country ? isOn : served.includes(each),
                    ),
                  })
                }
              />
            }
          />
        ))}
      </Card>
    </Section>
  );
}
