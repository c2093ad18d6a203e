import SearchIcon from '@mui/icons-material/SearchOutlined';
import { Box, ButtonBase } from '@mui/material';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import type { Side } from '@domain/core/roles';
import { useLocale } from '../../../shared/i18n/locale';
import { COLORS } from '../../../shared/theme/colors';

const SearchDialog = lazy(() => import('./search-dialog'));

const BOX = {
  flexShrink: 0,
  justifyContent: 'start',
  gap: 1,
  width: { md: 260 },
  height: 40,
  px: 1,
  border: { md: `1px solid ${COLORS.fieldBorder}` },
  borderRadius: 1,
  typography: 'body2',
  color: 'text.secondary',
};

/** The search box of the top bar. Ctrl+K opens it from anywhere, by the key's place, so on an Arabic keyboard too. */
export function SearchButton({ side }: { side: Side }): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => {
    const open = (event: KeyboardEvent): void => {
      if (event.code !== 'KeyK' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!document.querySelector('[aria-modal=true]')) setIsOpen(true);
    };
    addEventListener('keydown', open);
    return () => removeEventListener('keydown', open);
  }, []);
  return (
    <>
      <ButtonBase
        aria-haspopup="dialog"
        aria-label={t('today.search.title')}
        aria-keyshortcuts="Control+K"
        onClick={() => setIsOpen(true)}
        sx={BOX}
      >
        <SearchIcon />
        <Box component="span" sx={{ display: { xs: 'none', md: 'inline' } }}>
          {t('today.search.title')}
        </Box>
      </ButtonBase>
      <Suspense>{isOpen && <SearchDialog side={side} onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
