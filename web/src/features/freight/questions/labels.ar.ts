import type en from './labels.en';

export default {
  questions: {
    title: 'الأسئلة',
    none: 'هل من شيء غير واضح؟ اسأل العميل قبل تقديم عرضك.',
    ask: 'طرح سؤال',
    question: 'سؤالك',
    askHint: 'قد يعرض العميل السؤال وجوابه على كل الناقلين، دون اسمك.',
    send: 'إرسال',
    asked: 'تم إرسال سؤالك',
    yours: 'سؤالك',
    answer: 'الإجابة',
    change: 'تعديل الإجابة',
    yourAnswer: 'إجابتك',
    publish: 'عرضه على كل الناقلين دون اسم السائل',
    asPublished: 'نص السؤال كما سيقرؤه الجميع',
    publishHint: 'احذف كل ما يدل على السائل.',
    answered: 'تم إرسال إجابتك',
    state: {
      unanswered: 'بلا إجابة بعد',
      private: 'الإجابة للسائل وحده',
      published: 'معروض على كل الناقلين',
    },
  },
  errors: {
    too_many_questions: 'انتظر الإجابة عن أسئلتك السابقة',
  },
  timeline: {
    question_asked: 'طرح سؤال',
    question_answered: 'الإجابة عن سؤال',
  },
} satisfies typeof en;
