import {
  type ArgumentMetadata,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  Param,
  type PipeTransform,
  type Type,
} from '@nestjs/common';
import { ApiParam, ApiQuery } from '@nestjs/swagger';
import type { Request } from 'express';
import { Refusal } from '../../domain/errors.js';
import type { Id } from '../database/ids.js';
import { readId } from './fields.js';
import { readInput } from './read-input.js';

/** Every `@Body()` and `@Query()` passes through here, so no handler sees what was sent unchecked. */
@Injectable()
export class InputPipe implements PipeTransform {
  transform(sent: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type !== 'body' && type !== 'query') return sent;
    return readInput(metatype as Type<object>, sent);
  }
}

/** Swagger's decorators go on the method, while ours go on its parameter. */
function documented(parameter: ParameterDecorator, documentation: MethodDecorator): ParameterDecorator {
  return (controller, method, index) => {
    parameter(controller, method, index);
    const descriptor = method && Object.getOwnPropertyDescriptor(controller, method);
    if (descriptor) documentation(controller, method, descriptor);
  };
}

function idIn(sent: unknown, name: string): Id {
  const id = readId(sent);
  if (!id.ok) throw Refusal.at(name, id.problem);
  return id.value;
}

export function IdParam(name = 'id'): ParameterDecorator {
  const transform = (sent: unknown): Id => idIn(sent, name);
  return documented(Param(name, { transform }), ApiParam({ name, type: String }));
}

/** An id, or the number of one of the caller's own records, which begins with one of these prefixes. */
export function IdOrNumberParam(...prefixes: string[]): ParameterDecorator {
  const number = new RegExp(`^(?:${prefixes.join('|')})-(?:[\\dA-Z]{2,6}-)?\\d{6,12}$`, 'i');
  const transform = (sent: unknown): Id | string =>
    typeof sent === 'string' && number.test(sent) ? sent.toUpperCase() : idIn(sent, 'id');
  const description = `An id, or the number of one of my own, which begins with ${prefixes.join(' or ')}.`;
  return documented(Param('id', { transform }), ApiParam({ name: 'id', type: String, description }));
}

/** For DELETE, where some clients and proxies cannot send a body and others expect to. */
export function QueryOrBody(inputClass: Type<object>): ParameterDecorator {
  const parameter = createParamDecorator((_: undefined, context: ExecutionContext) => {
    const request = context.switchToHttp().getRequest<Request>();
    return readInput(inputClass, { ...request.query, ...(request.body as object | undefined) });
  });
  return documented(parameter(), ApiQuery({ type: inputClass }));
}
