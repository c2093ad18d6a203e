import { isolate } from '@domain/core/language';
import type { LegalText } from './legal-text';

export const privacyEn: LegalText = {
  summary: 'What personal data Luban keeps, who sees it, and what you can do about it.',
  clauses: (site) => [
    [
      'Who is responsible',
      `${isolate(site.operatorName)} runs Luban and is responsible for the personal data in it, under Oman’s Personal Data Protection Law (Royal Decree 6/2022). We record your consent when you register, with the version that you accepted.`,
    ],
    [
      'What we keep, and why',
      'To run your account: your name or your company’s name, registration number, location and sector, your e-mail address, phone, language and picture, and your VAT number and IBAN if you give them. Your password is kept only as a hash. Each sign-in keeps its time and the kind of browser.',
      'To carry out deals: loads, contracts, offers and their files, the contacts at pickup and delivery, a carrier’s trucks, drivers and their papers, and proof of delivery, which is the receiver’s name with a signature or a photo. Every change is recorded with who made it and when.',
      'To verify a carrier: its company papers or identity card, which only its owner and our administrators see. To account for money: your postal address, the lines of our bank statement, card payments without the card’s details, which go to Thawani alone, transfers and their slips, charges, invoices, bills and payouts. To answer you: what you write in the contact form.',
      'To limit abuse, we count attempts against a hash of your network address for up to an hour. We do not sell personal data or use it for advertising.',
      'We also keep your colleagues’ names and sign-ins, your saved addresses and lanes, your messages and ratings, and for 30 days the rows of an import and the events sent to your webhooks.',
    ],
    [
      'Who sees what',
      'Carriers see the terms of a posted load or contract and who posted it, but never a rival’s offer or the agreed price. A client sees the offers made to it. The two sides get each other’s contact details only after an award.',
      'Whoever holds a driver link sees that trip and its contacts, without prices. Whoever holds a tracking link sees the places, both firms’ names, the reference, the steps, the plate and the truck’s position. Both links expire after the trip; share them with care.',
      'Our administrators can see all records but messages, to give support, settle disputes and keep the books. Our hosting and mail providers handle data for us, our bank receives the details of a payout, and authorities receive what the law requires. Where a map shows streets, their provider sees your network address and the area viewed.',
      'Colleagues, API keys and webhooks see their account’s records. Messages are for their two parties, and an administrator can read them only in a dispute. Other users see your average rating and a carrier’s record of deliveries. The price guide shows only rounded figures, from at least ten loads and three carriers.',
    ],
    [
      'Codes and messages',
      'We keep whether your phone and e-mail address are verified, and which topics you chose on each channel. Codes, and the news that you chose, go to your number. A trip’s link goes to its driver’s number, and to the receiver’s if the client asks for that.',
      'Where WhatsApp or SMS is set up, the number and the message go to Meta or to Twilio, who deliver it for us and may process it outside Oman. If you allow notifications, we keep your browser’s push address and keys until you sign out there, and its maker’s push service carries each message encrypted.',
      'For 90 days we keep a log of each message’s recipient, purpose, time and outcome, without its text. The link in a message stops WhatsApp and SMS to that number, also without an account. We then keep a hash of the number, even after an account is closed, so that they stay stopped.',
    ],
    [
      'A driver’s position',
      'A position is shared only after the driver agrees for that trip, while the trip’s page is in view, and at most twice a minute. We keep only the latest, and erase it at delivery.',
    ],
    [
      'Files',
      'A file opens for those who may see its record, through a link that works for an hour, or for seven days in an export. Only profile pictures are public. Photos are stripped of hidden details such as where they were taken; PDFs are stored as sent.',
    ],
    [
      'What your browser holds',
      'Luban sets no cookies for visitors, clients, carriers or drivers, and loads no analytics or advertising. Your browser’s local storage holds your language, display choices such as the state of the menu, and, until you sign out, your sign-in token and a copy of your profile. It also holds who has allowed notifications in this browser, and the number to which a code is on its way.',
      'The driver page keeps the trip and any unsent steps on the phone, so that it works without signal.',
    ],
    [
      'Your choices and rights',
      'From your profile you can correct your details, download your own data, see and end your signed-in devices, choose which messages to get and how, and close your account.',
      'We keep your data while the account is open. Closing it anonymises it, but we keep the financial records and issued invoices, with the names that they were issued under.',
      'For any other request or complaint, or if you are a driver or a receiver without an account, write to us.',
    ],
  ],
};
