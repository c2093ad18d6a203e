import { accept, refuse } from '../../../domain/core/input/reading.js';
import { Field } from '../../../platform/input/field.js';
import { AmountField, fromText } from '../../../platform/input/fields.js';

const CLIENT_PAGE = /^\/client(?:\/[\w-]{1,40}){1,4}$/;

export class StartCardPaymentInput {
  @AmountField({ description: 'OMR, within the limits that the settings give.' }) amount!: number;

  @Field({
    optional: true,
    description: "The page of the client's area that the payer comes back to. Its bills by default.",
    read: fromText('invalid_choice', (path) =>
      CLIENT_PAGE.test(path) ? accept(path) : refuse('invalid_choice'),
    ),
    schema: { type: String, example: '/client/bills' },
  })
  returnTo?: string;
}
