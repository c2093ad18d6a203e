export default {
  questions: {
    title: 'Questions',
    none: 'Anything unclear? Ask the client before you make an offer.',
    ask: 'Ask a question',
    question: 'Your question',
    askHint: 'The client may show it and the answer to all carriers, without your name.',
    send: 'Send',
    asked: 'Your question has been sent',
    yours: 'Your question',
    answer: 'Answer',
    change: 'Change the answer',
    yourAnswer: 'Your answer',
    publish: 'Show it to all carriers, without the asker’s name',
    asPublished: 'The question, as all will read it',
    publishHint: 'Take out anything that names the asker.',
    answered: 'Your answer has been sent',
    state: {
      unanswered: 'Not answered yet',
      private: 'Answered to the asker only',
      published: 'Shown to all carriers',
    },
  },
  errors: {
    too_many_questions: 'Wait for the answers to your earlier questions',
  },
  timeline: {
    question_asked: 'Question asked',
    question_answered: 'Question answered',
  },
};
