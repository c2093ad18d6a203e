import type en from './labels.en';

export default {
  laneAlerts: {
    title: 'تنبيهات المسارات',
    subtitle:
      'بعد حفظ مسار لن تصلك إلا تنبيهات الشحنات الجديدة على مساراتك، وتبقى كلها معروضة في لوحة الحمولات.',
    add: 'إضافة مسار',
    save: 'حفظ المسار',
    remove: 'حذف',
    from: 'من',
    to: 'إلى',
    placesHint: 'اترك أحد الحقلين فارغًا ليشمل أي مكان.',
    radius: 'النطاق حول كل موقع',
    exactly: 'الموقع نفسه فقط',
    within: 'ضمن %{km} كم',
    bothWays: 'في الاتجاهين',
    anywhere: 'أي مكان',
    lane: 'من %{from} إلى %{to}',
    empty: 'تصلك تنبيهات كل شحنة تناسب شاحناتك',
    emptyHint: 'أضف المسارات التي تعمل عليها لتصلك تنبيهاتها وحدها.',
    saved: 'حُفظ المسار',
    removed: 'حُذف المسار',
  },
  errors: {
    too_many_alerts: 'يمكنك حفظ 20 مسارًا كحد أقصى. احذف أحدها أولًا',
  },
} satisfies typeof en;
