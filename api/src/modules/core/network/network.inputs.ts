import {
  type CarrierStanding,
  STANDINGS,
  WIDE_AUDIENCES,
  type WideAudience,
} from '../../../domain/core/audiences.js';
import { type Language, LANGUAGES } from '../../../domain/core/language.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { Id } from '../../../platform/database/ids.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { ChoiceField, EmailField, IdField, SecretField, TextField } from '../../../platform/input/fields.js';

export class AddCarrierInput {
  @IdField() carrierId!: Id;
  @ChoiceField(STANDINGS) standing!: CarrierStanding;
}

export class NetworkQuery extends PageQuery {
  @ChoiceField(STANDINGS, { optional: true }) standing?: CarrierStanding;
}

export class CarrierSearchQuery {
  @TextField({
    maxLength: LIMITS.searchLength,
    description: "Beginnings of words in a carrier's name.",
    example: 'Dhofar',
  })
  q!: string;
}

export class DefaultAudienceInput {
  @ChoiceField(WIDE_AUDIENCES) audience!: WideAudience;
}

export class InviteCarrierInput {
  @EmailField() email!: string;
  @ChoiceField(LANGUAGES, { optional: true, description: 'Of the letter. By default, mine.' })
  lang?: Language;
}

export class AcceptCarrierInvitationInput {
  @SecretField({ description: "From the letter's link." }) token!: string;
}
