import type { Labels } from '../labels';

export const shell: Labels['shell'] = {
  home: 'الرئيسية',
  bills: 'الفواتير',
  addresses: 'العناوين المحفوظة',
  laneAlerts: 'تنبيهات المسارات',
  team: 'فريق العمل',
  integrations: 'الربط البرمجي',
  goHome: 'الانتقال إلى الرئيسية',
  homeSubtitle: {
    client: 'ما ينتظر قرارك، وآخر مستجدات شحناتك.',
    carrier: 'ما يحتاج إليك الآن، والشحنات المتاحة للعروض.',
  },
  area: {
    client: 'حساب العميل',
    carrier: 'حساب الناقل',
    admin: 'الإدارة',
  },
  switchTo: {
    client: 'التبديل إلى حساب العميل',
    carrier: 'التبديل إلى حساب الناقل',
  },
  sheets: {
    import: 'استيراد',
    export: 'تصدير',
    xlsx: 'ملف Excel',
    csv: 'ملف CSV',
  },
  skipToContent: 'الانتقال إلى المحتوى',
  menu: 'القائمة الرئيسية',
  openMenu: 'فتح القائمة',
  collapseMenu: 'طيّ القائمة',
  expandMenu: 'توسيع القائمة',
  userMenu: 'قائمة الحساب: %{name}',
};
