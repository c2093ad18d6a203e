import { Box, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { CARGO_UNIT_CODES, CARGO_UNITS } from '@domain/core/catalogues/cargo';
import { isolate } from '@domain/core/language';
import { type End, ENDS } from '@domain/freight/shipments';
import type { ImportKind } from '@domain/integrations/imports/imports';
import { readDayOrInstant } from '@domain/core/input/dates';
import { Lane } from '../../../shared/catalogues/lane';
import { nameIn, truckTypeName } from '../../../shared/catalogues/names';
import { formatDayOrInstant } from '../../../shared/format/dates';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { headingOf } from './column-names';
import type { ImportRow } from './import-queries';

/** A row as it was understood, so that a misread date or weight shows before it is imported. */
export function RowSummary({ kind, row }: { kind: ImportKind; row: ImportRow }): ReactNode {
  const { t, language } = useLocale();
  const text = (field: string): string | undefined => row.values[field]?.toString();
  const date = (field: string): string | undefined => {
    const value = text(field);
    return value && readDayOrInstant(value).ok ? formatDayOrInstant(value, language) : value;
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
  const pin = (stop: End): ReactNode =>
    text(`${stop}Lat`) && (
      <>
        {t('map.pin.name')} <bdi dir="ltr">{[text(`${stop}Lat`), text(`${stop}Lon`)].join(', ')}</bdi>
      </>
    );

  const { weightKg, quantity } = row.values;
  const unit = CARGO_UNIT_CODES.find((code) => code === text('cargoUnit'));
  const truckType = truckTypeName(text('truckType'), language);
  const { title, lines } = {
    shipments: {
      title: <Lane variant="body1" origin={text('pickUpPlace')} destination={text('dropOffPlace')} />,
      lines: [
        ...ENDS.map((stop) => [
          `${t(`shipments.stop.${stop}`)}: ${date(`${stop}Date`) ?? ''}`,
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
          text('contractId'),
          paper('bookNowPrice'),
        ],
      ],
    },
    trucks: {
      title: name('plateNumber'),
      lines: [[truckType, ...['registrationExpiry', 'insuranceExpiry', 'operatingCardExpiry'].map(paper)]],
    },
    drivers: { title: name('firstName', 'lastName'), lines: [[text('phoneNumber'), paper('licenceExpiry')]] },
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
