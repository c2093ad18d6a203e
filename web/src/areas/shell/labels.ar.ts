import type en from './labels.en';

export default {
  shell: {
    home: 'الرئيسية',
    integrations: 'الربط البرمجي',
    goHome: 'الانتقال إلى الرئيسية',
    homeSubtitle: {
      client: 'ما ينتظر قرارك، وآخر مستجدات شحناتك.',
      carrier: 'ما يحتاج إليك الآن، والشحنات المتاحة للعروض.',
    },
    switchTo: {
      client: 'التبديل إلى حساب العميل',
      carrier: 'التبديل إلى حساب الناقل',
    },
    openMenu: 'فتح القائمة',
    collapseMenu: 'طيّ القائمة',
    expandMenu: 'توسيع القائمة',
    userMenu: 'قائمة الحساب: %{name}',
    carriers: 'ناقليّ',
    addresses: 'العناوين المحفوظة',
    bills: 'الفواتير',
    inbox: 'صندوق الرسائل',
    loadBoard: 'لوحة الحمولات',
    emptyTrucks: 'الشاحنات الفارغة',
    group: { fleet: 'الأسطول', contracts: 'الأعمال طويلة الأجل', company: 'الشركة' },
    tenders: 'المناقصات',
    reports: 'التقارير',
  },
} satisfies typeof en;
