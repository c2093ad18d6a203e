import { Box, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { CARGO_UNIT_CODES, CARGO_UNITS } from '@domain/core/catalogues/cargo';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { readDayOrInstant } from '@domain/core/input/dates';
import { isolate } from '@domain/core/language';
import { STOP_PREFIXES, type StopPrefix } from '@domain/integrations/imports/stop-columns';
import { usePlaces } from '../../../shared/catalogues/known-places';
import { Lane } from '../../../shared/catalogues/lane';
import { nameIn, truckTypeName } from '../../../shared/catalogues/names';
import { formatLocal } from '../../../shared/format/dates';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { headingOf } from './column-names';
import type { ImportRow, RowKind } from './import-queries';

/** A row as it was understood, so that a misread date or weight shows before it is imported. */
export function RowSummary({ kind, row }: { kind: RowKind; row: ImportRow }): ReactNode {
  const { t, language } = useLocale();
  const text = (field: string): string | undefined => row.values[field]?.toString();
  const date = (field: string): string | undefined => {
    const value = text(field);
    const country = countryOf(text(field.replace(/(Date|Until)$/, 'Place')) ?? '');
    return value && readDayOrInstant(value).ok ? formatLocal(value, language, country) : value;
  };
  const paper = (field: string): string | undefined =>
    text(field) && `${headingOf(kind, field, language) ?? ''}: ${date(field) ?? ''}`;
  const name = (...fields: string[]): ReactNode => (
    <Typography sx={{ fontWeight: 600 }}>
      <bdi>{fields.map(text).join(' ')}</bdi>
    </Typography>
  );

  const all = (...fields: string[]): string =>
    fields
      .flatMap((field) => text(field) ?? [])
      .map(isolate)
      .join(' ');
  const pin = (stop: StopPrefix): ReactNode =>
    text(`${stop}Lat`) && (
      <>
        {t('map.pin.name')} <bdi dir="ltr">{[text(`${stop}Lat`), text(`${stop}Lon`)].join(', ')}</bdi>
      </>
    );

  const stops = STOP_PREFIXES.filter((stop) => !stop.startsWith('stop') || text(`${stop}Place`));
  const places = usePlaces(stops.map((stop) => text(`${stop}Place`)));
  const titleOf = (stop: StopPrefix): string => {
    if (stop === 'pickUp' || stop === 'dropOff') return t(`shipments.stop.${stop}`);
    const place = places.get(text(`${stop}Place`) ?? '');
    return place ? nameIn(language, place) : (text(`${stop}Place`) ?? '');
  };
  const { weightKg, quantity } = row.values;
  const unit = CARGO_UNIT_CODES.find((code) => code === text('cargoUnit'));
  const truckType = truckTypeName(text('truckType'), language);
  const ofTender = {
    title: <Lane variant="body1" origin={text('origin')} destination={text('destination')} />,
    lines: [
      [
        paper('lane'),
        truckType,
        ...['loadsPerMonth', 'targetPrice', 'price', 'maxLoadsPerMonth'].map(paper),
        text('note'),
      ],
    ],
  };
  const { title, lines } = {
    shipments: {
      title: <Lane variant="body1" origin={text('pickUpPlace')} destination={text('dropOffPlace')} />,
      lines: [
        ...stops.map((stop) => [
          `${titleOf(stop)}: ${[date(`${stop}Date`), date(`${stop}Until`)].filter(Boolean).join(' – ')}`,
          text(`${stop}Address`),
          pin(stop),
          all(`${stop}ContactName`, `${stop}ContactPhone`),
        ]),
        [
          truckType,
          text('cargoDescription'),
          unit &&
            typeof quantity === 'number' &&
            `${formatNumber(quantity)} × ${nameIn(language, CARGO_UNITS[unit])}`,
          typeof weightKg === 'number'
            ? t('imports.weight.kg', { weight: formatNumber(weightKg) })
            : weightKg,
          text('otherRequirements'),
          text('reference'),
          paper('costCentre'),
          text('sendsTracking') === 'true' && headingOf(kind, 'sendsTracking', language),
          text('contractId'),
          paper('bookNowPrice'),
          paper('truckCount'),
          text('containerNumber'),
        ],
      ],
    },
    trucks: {
      title: name('plateNumber'),
      lines: [
        [
          truckType,
          ...['registrationExpiry', 'insuranceExpiry', 'operatingCardExpiry'].map(paper),
          text('usualDriverPhone'),
        ],
      ],
    },
    drivers: { title: name('firstName', 'lastName'), lines: [[text('phoneNumber'), paper('licenceExpiry')]] },
    lanes: ofTender,
    bids: ofTender,
  }[kind];

  return (
    <>
      {title}
      {lines.map((details, line) => (
        <Hint key={line}>
          {details.filter(Boolean).map((detail, index) => (
            <Fragment key={index}>
              {index > 0 && ' · '}
              <Box component="bdi" sx={{ display: 'inline-block' }}>
                {detail}
              </Box>
            </Fragment>
          ))}
        </Hint>
      ))}
    </>
  );
}
