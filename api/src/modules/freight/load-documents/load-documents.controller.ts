import { Body, Controller, Delete, Post } from '@nestjs/common';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { ShipmentView } from '../shipments/shipment.views.js';
import { AddDocumentInput } from './load-document.inputs.js';
import { LoadDocumentsService } from './load-documents.service.js';

@Controller('load-documents')
export class LoadDocumentsController {
  constructor(private readonly documents: LoadDocumentsService) {}

  @Post('create')
  @Access('client')
  @Command('Add a document to a load, and answer the load', 'document_added', ShipmentView, 201)
  @Refuses(
    shipmentWorkflow.refusalsOf('change_documents'),
    'not_found',
    'invalid_document',
    'too_many_documents',
  )
  add(@CurrentActor() actor: Actor, @Body() input: AddDocumentInput): Promise<ShipmentView> {
    return this.documents.add(actor, input);
  }

  @Delete(':id/:documentId')
  @Access('client', 'admin')
  @Command('Remove a document from a load, and answer the load', 'document_removed', ShipmentView)
  @Refuses(shipmentWorkflow.refusalsOf('change_documents'))
  remove(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @IdParam('documentId') documentId: Id,
  ): Promise<ShipmentView> {
    return this.documents.remove(actor, id, documentId);
  }
}
