import { Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { fullNameOf } from '../../../shared/format/names';
import type { Tender } from './tender-calls';

interface BidderChoiceProps {
  tender: Tender;
  label: string;
  chosen: string[];
  onChange: (carrierIds: string[]) => void;
}

export function BidderChoice({
  tender: { bidders = [] },
  label,
  chosen,
  onChange,
}: BidderChoiceProps): ReactNode {
  return (
    <Stack role="group" aria-label={label}>
      <Typography variant="body2" sx={{ fontWeight: 500 }}>
        {label}
      </Typography>
      {bidders
        .filter(({ isAvailable }) => isAvailable)
        .map(({ carrierId, carrier }) => (
          <FormControlLabel
            key={carrierId}
            label={<bdi>{fullNameOf(carrier)}</bdi>}
            control={
              <Checkbox
                checked={chosen.includes(carrierId)}
                onChange={(_event, isChosen) =>
                  onChange(isChosen ? [...chosen, carrierId] : chosen.filter((id) => id !== carrierId))
                }
              />
            }
          />
        ))}
    </Stack>
  );
}
