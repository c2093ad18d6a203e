export const actions = {
  actions: {
    verify: {
      title: 'Verify',
      consequence: 'Clients will see the verified badge on this carrier’s offers. Note what you checked.',
    },
    unverify: {
      title: 'Remove verification',
      consequence: 'The badge goes. If only verified carriers may bid, this one no longer can.',
    },
    block: {
      title: 'Block',
      consequence:
        'The account is signed out everywhere and cannot sign in until it is unblocked. Its API keys and open invitations are deleted for good.',
    },
    unblock: {
      title: 'Unblock',
      consequence: 'The account can sign in again. It has to make new API keys.',
    },
    requireReset: {
      title: 'Require a password reset',
      consequence: 'The account is signed out everywhere and must set a new password by e-mail.',
    },
    grantHybrid: {
      title: 'Make client and carrier',
      consequence: 'The account can both post loads and bid for them. This cannot be undone.',
    },
    setTerms: {
      title: 'Set payment terms',
      consequence:
        'On monthly terms, a client books up to its limit and pays by bill, and a carrier is paid monthly.',
    },
    edit: {
      title: 'Edit',
      consequence: 'The change is recorded in the audit log.',
    },
    archive: {
      title: 'Archive',
      consequence: 'It can no longer be named in offers. Past trips stay, and it can be restored.',
    },
    restore: {
      title: 'Restore',
      consequence: 'It is in service again, and can be named in offers.',
    },
    notify: {
      title: 'Send a notification',
      consequence: 'It appears under the account’s bell, exactly as you write it.',
    },
    broadcast: {
      title: 'Notify a whole role',
      consequence: 'Every account of the role gets it. It cannot be taken back.',
    },
    receipt: {
      title: 'Record a receipt',
      consequence:
        'For a transfer that is on the bank’s statement. Each bank reference is credited once. The client sees any reason.',
    },
    refund: {
      title: 'Record a refund',
      consequence: 'For credit that you have sent back to the client’s bank. The client sees the reason.',
    },
    adjust: {
      title: 'Adjust',
      consequence: 'Luban bears or gains the amount. The entry stays in the ledger for good.',
    },
    creditNote: {
      title: 'Issue a credit note',
      consequence:
        'The client is credited, and the carrier and Luban give back their shares. The reason is printed on the note.',
    },
    confirmTopUp: {
      title: 'Confirm the transfer',
      consequence:
        'Confirm only what is on the bank’s statement. The client can spend it at once, and sees any reason.',
    },
    refuseTopUp: {
      title: 'Refuse',
      consequence: 'Nothing is credited, and the client is told your reason.',
    },
    markPaid: {
      title: 'Mark as paid',
      consequence: 'Do this once the bank has made the transfer. The carrier is told.',
    },
    markFailed: {
      title: 'Mark as returned',
      consequence: 'The amount goes back to the carrier’s earnings, for a later run.',
    },
    runPayouts: {
      title: 'Run payouts',
      consequence:
        'Prepares a payout for each carrier that is due one. No money leaves until you give the file to the bank.',
    },
    cancelShipments: {
      title: 'Cancel shipments',
      consequence:
        'Only those that cost the client nothing are cancelled here. Open any other to decide its fee.',
    },
    markHandled: {
      title: 'Mark as handled',
      consequence: 'It no longer counts as waiting. Nothing is sent to the writer.',
    },
    swap: {
      title: 'Change the truck or driver',
      consequence: 'The old driver link stops working. The carrier has to send the new one.',
    },
    inviteAdmin: {
      title: 'Invite an admin',
      consequence: 'They get a link by e-mail. The other admins are told.',
    },
    revokeInvitation: {
      title: 'Revoke',
      consequence: 'The link in the invitation stops working.',
    },
    setDuty: {
      title: 'Change the duty',
      consequence: 'It counts at once, and the admin is told.',
    },
    removeSecondFactor: {
      title: 'Remove two-step sign-in',
      consequence: 'The password alone will sign them in. Make sure first that it is really they who ask.',
    },
    postalAddress: {
      title: 'Address for e-invoices',
      consequence: 'The owner is told of the change.',
    },
    approveRequest: {
      title: 'Approve',
      consequence: 'It is carried out at once, in your name. Check it against its evidence first.',
    },
    declineRequest: {
      title: 'Decline',
      consequence: 'Nothing is posted, and the admin who asked is told your reason.',
    },
    withdrawRequest: {
      title: 'Withdraw',
      consequence: 'Nothing is posted.',
    },
    creditLine: {
      title: 'Credit to a client',
      consequence: 'The client can spend it at once, and sees any reason.',
    },
    ignoreLine: {
      title: 'Set aside',
      consequence: 'For money that is no client’s, such as interest. Nothing is posted.',
    },
    settleCards: {
      title: 'Card settlement',
      consequence:
        'For the gateway’s transfer of what clients paid by card. They have been credited already.',
    },
    approvePaper: {
      title: 'Approve the paper',
      consequence:
        'Check the name, the number and the date on it. Approving the last needed paper verifies the carrier.',
    },
    sendBackPaper: {
      title: 'Send back',
      consequence: 'The carrier is told your reason, and can upload another.',
    },
    postFor: {
      title: 'Post a load for this client',
      consequence: 'It is posted in the name of %{name}, who is told.',
    },
    acceptFor: {
      title: 'Accept for the client',
      consequence: 'The client’s money is held and the carrier is booked. The client is told.',
    },
    stepFor: {
      title: 'Record a step for the carrier',
      consequence: 'It counts as the carrier’s own report, and the carrier is told.',
    },
  },
  dialog: {
    monthlyTerms: 'Monthly terms',
    side: 'Applies to',
    sideOf: {
      client: 'The client’s balance',
      carrier: 'The carrier’s earnings',
    },
    direction: 'Direction',
    credit: 'Add to it',
    debit: 'Take from it',
    change: 'This entry',
    after: 'After this',
    amountExVat: 'Amount, excluding VAT',
    creditable: 'Can still be credited',
    clientGets: 'The client is credited',
    message: 'Message',
    messageAr: 'Message in Arabic (optional)',
    messageArHint: 'Those who read Luban in Arabic get this instead.',
    sent: 'Notification sent',
    saved: 'Changes saved',
    toldNote: 'Note, which the client sees (optional)',
    note: 'Note for the audit log (optional)',
    everyone: {
      client: 'All clients',
      carrier: 'All carriers',
      admin: 'All administrators',
    },
    actingReason: 'Why you act for them, which they will see',
    actingAllowed: 'Reason (optional, since they have allowed it)',
    step: 'Step',
    gatewayFee: 'The gateway’s fee (optional)',
  },
  run: {
    leftOut: 'Left out of the bank file',
    only: 'Only this carrier (optional)',
    owed: 'Unpaid earnings',
    owedHint: 'The run pays less if a monthly period is still open, or a carrier is blocked or has no IBAN.',
    paidInPart: 'Approved, paid in part',
    unpaid: 'Not paid, since the account or its earnings changed',
    prepared: 'Prepared',
    skipped: 'Skipped',
    reason: {
      no_iban: 'No IBAN',
      unverified: 'The carrier is not verified',
      on_hold: 'The IBAN or the phone was changed in the last two days',
      in_debt: 'The carrier is in debt',
      blocked: 'The account is blocked',
    },
    bankFile: 'Download the bank file',
    see: 'See this run’s payouts',
  },
};
