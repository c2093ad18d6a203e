import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { OneByOne } from '../frame/one-by-one';
import { PageMeta } from '../frame/page-meta';
import type { OpensAuth } from '../frame/public-header';
import { useScrollToAnchor } from '../frame/use-scroll-to-anchor';
import { About } from './about';
import { Contact } from './contact';
import { Hero } from './hero';
import { Services } from './services';
import { Values } from './values';
import { WhyUs } from './why-us';

export function LandingPage({ onOpen }: OpensAuth): ReactNode {
  const { t } = useLocale();
  useScrollToAnchor();
  return (
    <>
      <PageMeta title={t('landing.tagline')} description={t('landing.description')} />
      <Hero onOpen={onOpen} />
      {/* The height keeps the footer out of sight until it has its place. */}
      <div style={{ minHeight: '100dvh' }}>
        <OneByOne>
          <About />
          <Values />
          <WhyUs />
          <Services onOpen={onOpen} />
          <Contact />
        </OneByOne>
      </div>
    </>
  );
}
