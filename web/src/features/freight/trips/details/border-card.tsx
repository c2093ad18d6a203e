import CheckCircleIcon from '@mui/icons-material/CheckCircleOutlined';
import RadioButtonUncheckedIcon from '@mui/icons-material/RadioButtonUncheckedOutlined';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import { BORDER_PAPERS, type BorderPaper } from '@domain/freight/borders';
import type { Schemas, Shipment } from '../../../../shared/api/types';
import { usePlaceName } from '../../../../shared/catalogues/known-places';
import { formatDateTime } from '../../../../shared/format/dates';
import { CheckboxInput } from '../../../../shared/forms/checkbox-input';
import { noLongerThan } from '../../../../shared/forms/checks';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { TextInput } from '../../../../shared/forms/text-input';
import { useLocale } from '../../../../shared/i18n/locale';
import { useHasDuty } from '../../../../shared/routing/duty';
import { CARD_PADDING, PLAIN_LIST } from '../../../../shared/theme/styles';
import { Fact, Facts } from '../../../../shared/ui/facts';
import { Hint } from '../../../../shared/ui/heading';
import { Section } from '../../../../shared/ui/heading';
import type { DialogProps } from '../../shipments/shipment-actions';
import { isParty } from '../../shipments/shipment-state';
import { useReportBorder, useTickPapers } from '../trip-commands';

type Border = Schemas['BorderView'];

function PapersDialog({ shipment, border, onClose }: DialogProps & { border: Border }): ReactNode {
  const { t } = useLocale();
  const tick = useTickPapers(shipment);
  const ready = Object.fromEntries(
    border.papers.map(({ paper, isReady = false }) => [paper, isReady]),
  ) as Record<BorderPaper, boolean>;
  const form = useForm({ defaultValues: { ...ready, customsNumber: border.customsNumber ?? '' } });
  return (
    <FormDialog
      title={t('border.papers')}
      form={form}
      submitLabel={t('common.save')}
      onSubmit={(values) =>
        tick.mutateAsync({
          readyPapers: BORDER_PAPERS.filter((paper) => values[paper]),
          customsNumber: values.customsNumber,
        })
      }
      onClose={onClose}
    >
      {border.papers.map(({ paper }) => (
        <CheckboxInput key={paper} control={form.control} name={paper} label={t(`border.paper.${paper}`)} />
      ))}
      <TextInput
        control={form.control}
        name="customsNumber"
        kind="code"
        optional
        label={t('border.customsNumber')}
        hint={t('border.customsHint')}
        check={noLongerThan(LIMITS.codeLength)}
      />
    </FormDialog>
  );
}

function BorderSteps({ shipment, border }: { shipment: Shipment; border: Border }): ReactNode {
  const { t } = useLocale();
  const report = useReportBorder(shipment);
  const step = border.arrivedAt ? 'cleared' : 'at_border';
  if (shipment.stage !== 'going' || border.clearedAt || !shipment.driverLink) return null;
  return (
    <Button size="small" variant="outlined" loading={report.isPending} onClick={() => report.mutate(step)}>
      {t(`border.step.${step}`)}
    </Button>
  );
}

/** The post, how far the truck is through it, and the papers. */
export function BorderCard({ shipment }: { shipment: Shipment }): ReactNode {
  const { t, language } = useLocale();
  const { border, stage } = shipment;
  const post = usePlaceName(border?.post);
  // The dialog keeps the list that it opened with, whose version it sends.
  const [seen, setSeen] = useState<Shipment>();
  const mayTick =
    useHasDuty('operations') && isParty(shipment) && stage !== 'settled' && stage !== 'cancelled';
  if (!border) return null;
  return (
    <Section title={t('border.title')}>
      <Card component={Stack} spacing={2} sx={{ p: CARD_PADDING }}>
        <Facts minWidth={170}>
          <Fact label={t('border.post')}>{post}</Fact>
          <Fact label={t('credit.vat')}>{t('border.zeroRated')}</Fact>
          <Fact label={t('border.step.at_border')}>
            {border.arrivedAt && formatDateTime(border.arrivedAt, language)}
          </Fact>
          <Fact label={t('border.step.cleared')}>
            {border.clearedAt && formatDateTime(border.clearedAt, language)}
          </Fact>
          <Fact label={t('border.customsNumber')}>
            {border.customsNumber && <bdi>{border.customsNumber}</bdi>}
          </Fact>
        </Facts>
        <Box
          component="ul"
          aria-label={t('border.papers')}
          sx={{
            ...PLAIN_LIST,
            display: 'grid',
            gap: 1,
            gridTemplateColumns: 'repeat(auto-fill, minmax(min(260px, 100%), 1fr))',
          }}
        >
          {border.papers.map(({ paper, side, isReady }) => (
            <Stack key={paper} component="li" direction="row" spacing={1}>
              {isReady ? (
                <CheckCircleIcon color="success" fontSize="small" titleAccess={t('border.ready')} />
              ) : (
                <RadioButtonUncheckedIcon color="disabled" fontSize="small" />
              )}
              <Typography variant="body2">
                {t(`border.paper.${paper}`)}{' '}
                <Box component="span" sx={{ color: 'text.secondary' }}>
                  · {t(`account.role.${side}`)}
                </Box>
              </Typography>
            </Stack>
          ))}
        </Box>
        <Hint>{t('border.papersHint')}</Hint>
        <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
          {mayTick && (
            <Button size="small" variant="outlined" onClick={() => setSeen(shipment)}>
              {t('border.tick')}
            </Button>
          )}
          <BorderSteps key={border.arrivedAt} shipment={shipment} border={border} />
        </Stack>
      </Card>
      {seen?.border && (
        <PapersDialog shipment={seen} border={seen.border} onClose={() => setSeen(undefined)} />
      )}
    </Section>
  );
}
