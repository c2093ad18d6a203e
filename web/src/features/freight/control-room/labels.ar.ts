import type en from './labels.en';

export default {
  today: {
    title: 'اليوم',
    subtitle: 'كل الحمولات الجارية، وفي مقدمتها المتأخرة والمنتظرة وغير المسندة.',
    open: 'فتح القائمة والخريطة',
    empty: 'لا حمولات جارية',
    emptyHint: 'تظهر الحمولة هنا من حجزها حتى تسليمها.',
    noneInGroup: 'لا توجد حمولات من هذا النوع حاليًا.',
    cut: 'تُعرض أول %{count} حمولة فقط حسب موعد التحميل.',
    group: {
      late: 'متأخرة',
      waiting: 'في الانتظار',
      unassigned: 'غير مسندة',
      moving: 'على الطريق',
      booked: 'قبل التحميل',
    },
    standing: {
      late: 'فات موعدها',
      stopped: 'متوقفة',
      at_risk: 'يُتوقع تأخرها',
      waiting: 'في الانتظار',
      unassigned: 'بلا شاحنة بعد',
      uncovered: 'بلا ناقل بعد',
      moving: 'على الطريق',
      booked: 'محجوزة',
    },
    incident: { breakdown: 'متعطلة', accident: 'تعرضت لحادث', delay: 'متأخرة', refusal: 'رُفضت البضاعة' },
    detail: {
      pickUp: 'التحميل %{time}',
      promised: 'التسليم %{time}',
      assignBy: 'الإسناد قبل %{time}',
      arrived: 'وصلت إلى %{place} %{age}',
    },
    call: 'اتصال بالسائق %{name}',
    showOnMap: 'عرض %{number} على الخريطة',
    showMap: 'عرض الخريطة',
    hideMap: 'إخفاء الخريطة',
    mapLabel: 'خريطة الحمولات الجارية',
    mapHint:
      'الشاحنة التي لا تشارك موقعها تظهر عند آخر محطة مسجلة أو عند مكان التحميل. والرقم هو عدد الحمولات في الموضع.',
    chosen: 'يُعرض ما اخترته على الخريطة فقط.',
    showAll: 'عرض الكل',
    search: {
      title: 'البحث عن حمولة',
      field: 'الرقم أو المرجع أو اللوحة',
      hint: 'يكفي جزء منه. مفتاح الإدخال يفتح أول نتيجة، والاختصار Ctrl+K يفتح هذا البحث.',
      found:
        'لا نتائج |||| نتيجة واحدة |||| نتيجتان |||| %{smart_count} نتائج |||| %{smart_count} نتيجة |||| %{smart_count} نتيجة',
    },
  },
} satisfies typeof en;
