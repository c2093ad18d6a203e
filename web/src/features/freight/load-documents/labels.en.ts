export default {
  documents: {
    title: 'Documents',
    none: 'Add a packing list, a gate pass or a drawing, for bidders or only for the carrier that wins.',
    add: 'Add a document',
    added: 'The document has been added',
    file: 'File',
    whoOpens: 'Who may open it',
    audience: {
      bidders: 'Every carrier that may bid',
      winner: 'Only the carrier that wins',
    },
    meaning: {
      bidders: 'For what helps to price the load.',
      winner: 'Its driver gets it too, and has it offline.',
    },
    remove: 'Remove %{name}',
    removal: 'Carriers and drivers can no longer open it here. Copies that they saved stay with them.',
    removed: 'The document has been removed',
  },
  errors: {
    too_many_documents: 'A load has at most ten documents. Remove one first.',
  },
  timeline: {
    document_added: 'Document added',
    document_removed: 'Document removed',
  },
};
