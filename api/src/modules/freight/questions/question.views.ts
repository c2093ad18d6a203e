import type { PartyView } from '../../core/users/user.views.js';

export class LoadQuestionView {
  _id!: string;
  orderId!: string;
  /** For other carriers, as the client published it. */
  text!: string;
  answer?: string;
  isPublished!: boolean;
  isMine!: boolean;
  /** These two are for the client and admins only. */
  asker?: PartyView;
  publishedText?: string;
  answeredAt?: Date;
  created_at!: Date;
}
