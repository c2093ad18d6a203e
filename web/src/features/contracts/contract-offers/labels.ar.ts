import type en from './labels.en';

export default {
  contractOffers: {
    list: 'قائمة العروض',
    empty: 'لم تُقدَّم أي عروض',
    noneOfMineHint: 'حدّد سعرك وتاريخ البدء. لن يطّلع عليهما أي ناقل آخر.',
    closed: 'أُلغي هذا العقد أو تمت ترسيته على أحد الناقلين',
    add: 'تقديم عرض',
    clientOffers: 'سعر العميل المقترح',
    priceExVat: 'السعر، دون الضريبة',
    ownFile: 'ملف شروطك (اختياري)',
    sentOn: 'أُرسل في %{date}',
    useSameContract: 'استخدام ملف العقد نفسه',
    contractToSign: 'العقد الذي سيوقّعه الناقل',
    status: {
      pending: 'قيد الانتظار',
      accepted: 'مقبول',
      rejected: 'مرفوض',
    },
    file: {
      offerContractFile: 'عقد العرض',
      finalContractFile: 'عقد العميل',
      signedContractFile: 'العقد الموقّع',
    },
    steps: 'مراحل التفاوض',
    step: {
      offer: 'العرض',
      initial_acceptance: 'القبول',
      sign: 'التوقيع',
      award: 'الترسية',
    },
    yourTurn: {
      initial_acceptance: 'دورك: راجع هذا العرض.',
      sign: 'دورك: وقّع عقد العميل.',
      award: 'دورك: راجع العقد الموقّع.',
    },
    theirTurn: {
      initial_acceptance: 'بانتظار القبول المبدئي من العميل.',
      sign: 'بانتظار توقيع الناقل.',
      award: 'بانتظار ترسية العميل للعقد.',
    },
    sendOwn: 'إرسال عقدي الخاص',
  },
  errors: {
    offer_not_editable: 'لا يمكن تعديل العرض بعد القبول المبدئي',
    offer_not_signed: 'لم يوقّع الناقل العقد بعد',
  },
  timeline: {
    offer_initially_accepted: 'صدر القبول المبدئي',
    offer_signed: 'وُقّع العقد',
    offer_restarted: 'أُعيد بدء التفاوض',
    offer_awarded: 'تمت ترسية العقد',
  },
} satisfies typeof en;
