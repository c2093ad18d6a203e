import JSZip from 'jszip';
import { Caller, ok, outcomes, refused } from '../support/caller.js';
import { pdf } from '../support/files.js';
import { useLuban } from '../support/luban.js';
import { assigning, offering, postLoad, read, taking, tokenOf, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);

let client, winner, rival, order;
beforeEach(async () => {
  [client, winner, rival] = [await market.client(), await market.carrier(), await market.carrier()];
  order = await postLoad(client, { truckCount: 2 });
});

const adding = (file, audience, caller = client) =>
  caller.post('/load-documents/create', { shipmentId: order._id, file, audience });
const namesSeenBy = async (caller, load = order) =>
  (await read(caller, load)).documents.map(({ name }) => name);

async function archive(name, ...parts) {
  const zip = new JSZip();
  for (const part of parts) zip.file(part, '<x/>');
  return new File([await zip.generateAsync({ type: 'nodebuffer' })], name);
}

test('a document is for bidders, or for the winner and its driver alone', async () => {
  await ok(adding(await archive('Packing.xlsx', 'xl/workbook.xml'), 'bidders'));
  const { documents } = await ok(adding(await archive('تصريح.docx', 'word/document.xml')));
  const [path] = documents[1].file.split('?');
  expect(await namesSeenBy(winner)).toEqual(['Packing.xlsx']);
  expect((await winner.open(path)).status).toBe(404);
  await refused(adding(pdf('mine'), 'bidders', await market.client()), 404, 'not_found');

  await ok(taking(client, await ok(offering(winner, order, 1))));
  const { driverLink } = await ok(assigning(winner, order._id));
  const driver = new Caller(client.url);
  const onPhone = (await ok(driver.get(`/trips/${tokenOf(driverLink)}`))).documents;
  expect((await driver.open(onPhone[1].file)).headers.get('content-type')).toContain('wordprocessingml');
  expect([await namesSeenBy(winner), await namesSeenBy(rival)]).toEqual([['Packing.xlsx', 'تصريح.docx'], []]);
  expect(await namesSeenBy(rival, { _id: (await read(rival, order)).order.openShipmentId })).toEqual([
    'Packing.xlsx',
  ]);

  await ok(client.delete(`/load-documents/${order._id}/${documents[1]._id}`));
  expect((await winner.notices())[0]).toMatch(/removed .*تصريح.docx$/);
  expect((await driver.open(onPhone[1].file)).status).toBe(404);
});

test('other archives, macros and an eleventh file are refused', async () => {
  await refused(adding(await archive('a.docx', 'setup.exe')), 400, 'invalid_document', 'file');
  await refused(
    adding(await archive('a.xlsx', 'xl/workbook.xml', 'xl/vbaProject.bin')),
    400,
    'invalid_document',
    'file',
  );
  for (let count = 0; count < 9; count++) await ok(adding(pdf(`page ${count}`)));
  expect(await outcomes([adding(pdf('ten')), adding(pdf('eleven'))])).toEqual(['ok', 'too_many_documents']);
});

test('an answer is for its asker, or for all carriers without the asker', async () => {
  const asking = (text, caller = winner) => caller.post('/questions/create', { shipmentId: order._id, text });
  const seenBy = (caller) => ok(caller.get(`/questions/shipment/${order._id}`));
  const question = await ok(asking('Hajar here. Is there a crane?'));
  const answering = (body, caller = client) => caller.put(`/questions/answer/${question._id}`, body);
  await ok(offering(rival, order, 1));
  expect(await seenBy(client)).toMatchObject([{ asker: { _id: winner.id } }]);
  await refused(answering({ answer: 'No' }, await market.client()), 404, 'not_found');
  await ok(answering({ answer: 'Yes' }));
  expect([await seenBy(winner), await seenBy(rival)]).toMatchObject([[{ answer: 'Yes', isMine: true }], []]);

  await ok(answering({ answer: 'Yes', isPublished: true, publishedText: 'Is there a crane?' }));
  const published = await seenBy(rival);
  expect(published).toMatchObject([{ text: 'Is there a crane?', answer: 'Yes', isMine: false }]);
  expect(JSON.stringify(published)).not.toMatch(new RegExp(`Hajar|${winner.id}`));
  expect((await rival.notices())[0]).toMatch(/published an answer/);

  for (const text of ['One', 'Two', 'Three']) await ok(asking(text));
  await refused(asking('Four'), 409, 'too_many_questions');
  await ok(client.put(`/orders/cancel/${order._id}`));
  await refused(asking('Late', rival), 409, 'shipment_closed');
});
