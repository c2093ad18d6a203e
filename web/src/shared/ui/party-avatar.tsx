import { Avatar } from '@mui/material';
import type { ReactNode } from 'react';
import { uploadUrl } from '../files/upload-url';
import { fullNameOf, type Named } from '../format/names';
import { COLORS } from '../theme/colors';

interface PartyAvatarProps {
  party: Named & { picture?: string | null };
  size?: number;
}

/** Always stands beside the party's name, so screen readers skip it. */
export function PartyAvatar({ party, size = 40 }: PartyAvatarProps): ReactNode {
  return (
    <Avatar
      aria-hidden
      alt=""
      variant="rounded"
      src={party.picture ? uploadUrl(party.picture) : undefined}
      sx={{
        width: size,
        height: size,
        fontSize: size * 0.42,
        fontWeight: 600,
        color: 'primary.main',
        bgcolor: COLORS.tealWash,
        // Drawn and not written, so that it is no part of the label of a button around it.
        '& > span::before': { content: 'attr(data-initial)' },
      }}
    >
      <span data-initial={fullNameOf(party)?.match(/\p{L}/u)?.[0].toUpperCase()} />
    </Avatar>
  );
}
