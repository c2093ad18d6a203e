import type en from './labels.en';

export default {
  documents: {
    title: 'المستندات',
    none: 'أضف قائمة تعبئة أو تصريح دخول أو مخططًا، لكل الناقلين أو للناقل الفائز وحده.',
    add: 'إضافة مستند',
    added: 'تمت إضافة المستند',
    file: 'الملف',
    whoOpens: 'من يمكنه فتحه',
    audience: {
      bidders: 'كل ناقل يمكنه تقديم عرض',
      winner: 'الناقل الفائز وحده',
    },
    meaning: {
      bidders: 'لما يساعد على تسعير الشحنة.',
      winner: 'ويصل إلى سائقه أيضًا، ويبقى لديه دون اتصال.',
    },
    remove: 'حذف %{name}',
    removal: 'لن يتمكن الناقلون والسائقون من فتحه هنا، وتبقى لديهم النسخ التي حفظوها.',
    removed: 'تم حذف المستند',
  },
  errors: {
    too_many_documents: 'للشحنة عشرة مستندات على الأكثر. احذف أحدها أولًا.',
  },
  timeline: {
    document_added: 'إضافة مستند',
    document_removed: 'حذف مستند',
  },
} satisfies typeof en;
