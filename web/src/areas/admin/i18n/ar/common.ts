import type { common as english } from '../en/common';

export const common: typeof english = {
  yes: 'نعم',
  no: 'لا',
  nav: {
    finance: 'المالية',
    operations: 'التشغيل',
  },
  list: {
    empty: 'لا يوجد شيء هنا بعد',
    export: 'تصدير',
    xlsx: 'مصنّف Excel (XLSX)',
    csv: 'جدول نصي (CSV)',
    linked: 'الذي انتقلت منه',
    badAddress: 'في هذا العنوان تصفية أو ترتيب غير معروف',
  },
  bulk: {
    hasFee: 'على إلغائها رسوم. افتحها لتحديد المبلغ.',
  },
  record: {
    missing: 'لم يُعثر على هذا السجل',
    related: 'السجلات المرتبطة',
    openList: 'ابحث في هذه السجلات أو صدّرها',
    open: 'فتح',
    openAccount: 'فتح صفحة الحساب',
    as: {
      client: 'عرض هذا الحساب بصفته عميلًا',
      carrier: 'عرض هذا الحساب بصفته ناقلًا',
    },
  },
  unit: {
    percent: '٪',
    hours: 'ساعة',
    days: 'يومًا',
  },
};
