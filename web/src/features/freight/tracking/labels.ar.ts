import type en from './labels.en';

export default {
  tracking: {
    title: 'تتبّع الشحنة',
    where: 'على الخريطة',
    timeline: 'سير الرحلة',
    pickUp: 'موعد التحميل',
    due: 'موعد التسليم',
    client: 'المرسِل',
    carrier: 'الناقل',
    truck: 'نوع الشاحنة',
    plate: 'رقم اللوحة',
    reference: 'المرجع',
    notYet: 'لم يتم بعد',
    dead: 'رابط التتبّع هذا لم يعد يعمل',
    deadHint: 'استُبدل الرابط أو انتهت الشحنة قبل أكثر من أسبوع. اطلب رابطًا جديدًا من المرسِل.',
    status: {
      receiving_offers: 'جارٍ البحث عن شاحنة',
      processing: 'بانتظار تأكيد الناقل',
      planned: 'تم حجز الشاحنة',
      going: 'في الطريق',
      completed: 'تم التسليم',
      cancelled: 'ملغاة',
    },
    event: {
      posted: 'إنشاء الشحنة',
      planned: 'اختيار الناقل',
      at_pickup: 'الوصول إلى موقع التحميل',
      loaded: 'تحميل الشاحنة',
      at_drop_off: 'الوصول إلى موقع التسليم',
      deliver: 'التسليم إلى المستلم',
    },
  },
} satisfies typeof en;
