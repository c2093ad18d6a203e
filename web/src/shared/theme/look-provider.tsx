import '@fontsource/ibm-plex-sans/400.css';
import '@fontsource/ibm-plex-sans/500.css';
import '@fontsource/ibm-plex-sans/600.css';
import './arabic-fonts.css';
import { CacheProvider } from '@emotion/react';
import { CssBaseline, ThemeProvider } from '@mui/material';
import { type PropsWithChildren, type ReactNode, useMemo } from 'react';
import { useLocale } from '../i18n/locale';
import { createLubanTheme } from './theme';

export function LookProvider({ children }: PropsWithChildren): ReactNode {
  const { direction, styleCache } = useLocale();
  const theme = useMemo(() => createLubanTheme(direction), [direction]);
  return (
    <CacheProvider value={styleCache}>
      <ThemeProvider theme={theme}>
        <CssBaseline />
        {children}
      </ThemeProvider>
    </CacheProvider>
  );
}
