import { applyDecorators, SetMetadata } from '@nestjs/common';
import { ApiExtension, ApiHeader } from '@nestjs/swagger';

export const ACTING_RULE = Symbol('acting rule');
export const ACTING_FOR = 'X-Acting-For';
export const ACTING_REASON = 'X-Acting-Reason';

/** Lets an admin of operations make this call for an account, as one of its operators would. */
export function MayBeDoneByLuban(): MethodDecorator {
  return applyDecorators(
    SetMetadata(ACTING_RULE, true),
    ApiExtension('x-acting', true),
    ApiHeader({ name: ACTING_FOR, required: false, description: 'For an admin: the account to act for.' }),
    ApiHeader({
      name: ACTING_REASON,
      required: false,
      description: 'Why, percent-encoded. It is needed unless the account has allowed it.',
    }),
  );
}
