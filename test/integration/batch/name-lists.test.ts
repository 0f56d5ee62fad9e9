import { expect, test } from 'vitest';
import { readNameList, readNames, writeSheets } from '../../../src/formats/node.js';

test.each([
  ['1,Olivia\n2,Noah\n3,Adi\n4,Mia', ['Olivia', 'Noah', 'Adi', 'Mia']],
  ['1,Adi\n2,Mia', ['Adi', 'Mia']],
  ['Adi,7\nMia,8', ['Adi', 'Mia']],
  ['Adi\nAd\nSum\nPage\nChristian\nNino\nChild', ['Adi', 'Ad', 'Sum', 'Page', 'Christian', 'Nino', 'Child']],
  ['Christian Child\nAdi S\nPeyton List\nAnn Schüler', ['Christian Child', 'Adi S', 'Peyton List', 'Ann Schüler']],
  ['Name,Age\nAdi,7\nSum,7\nMia,8', ['Adi', 'Sum', 'Mia']],
  ['Name\nSmith, Bob\nSmith, Mia\nCher', ['Smith, Bob', 'Smith, Mia', 'Cher']],
  ['Name,Role\nOlivia,student\nMia,student', ['Olivia', 'Mia']],
  ['Student A\nStudent B\nPage B', ['Student A', 'Student B', 'Page B']],
  ['Room 1\nRoom 2', ['Room 1', 'Room 2']],
  ['Name\nOlivia (Class 3B)\nStudent 2\nMia', ['Olivia (Class 3B)', 'Student 2', 'Mia']],
  ['Level,Name\nHigh,Mia\nAverage,Olivia', ['Mia', 'Olivia']],
  ['House,Student\nOak,Mia', ['Mia']],
  ['1. Ann\n2) Ben\n- Mia\n• Noah', ['Ann', 'Ben', 'Mia', 'Noah']],
  ['7\n8', ['7', '8']],
  ['Emma 1\nEmma 2\n🐭', ['Emma 1', 'Emma 2', '🐭']],
])('readNames keeps every data row of %j', async (text, expected) => {
  expect(await readNames(text)).toEqual(expected);
});

test.each([
  ['Alumno\nAna\nLuis', ['1 header']],
  ["Nom de l'élève\nAna\nLuis", ['1 header']],
  ['Öğrenci Adı\nAna\nLuis', ['1 header']],
  ['Adı\nAna\nLuis', ['1 header']],
  ['Ad;Soyad\nAna;Kaya\nLuis;Ray', ['1 header']],
  ['No,Adi\n1,Ana\n2,Luis', ['1 header']],
  ['Student #,Name\n101,Ana\n102,Luis', ['1 header']],
  ['Student,Name\nS101,Ana\nS102,Luis', ['1 header']],
  ['Parent name,Student name\nEve,Ana\nTom,Luis', ['1 header']],
  ['student_id,lastName,firstName\n1,Kaya,Ana\n2,Ray,Luis', ['1 header']],
  ['Nr,Vardas\n1,Ana\n2,Luis', ['1 header']],
  ['Students\nLast name,First name\nKaya,Ana\nRay,Luis', ['1 title', '2 header']],
  ['Names,,\nTeacher:,Ms Lee\n\nLast name,First name\nKaya,Ana\nRay,Luis', ['1 title', '2 title', '4 header']],
  ['```csv\nName\nAna\nLuis\n```', ['1 separator', '2 header', '5 separator']],
  ['Oak Primary,Autumn\nSurname,Name\nKaya,Ana\nRay,Luis', ['1 title', '2 header']],
  ['Name,Age\nAna,7\nLuis,8\nNumber of students,2', ['1 header', '4 total']],
  ['Students,2027\nLast name,First name\nKaya,Ana\nRay,Luis', ['1 title', '2 header']],
  ['Name:,Class 3B\nLast name,First name\nKaya,Ana\nRay,Luis', ['1 title', '2 header']],
  ['Pupils,Class 3B\nOak Primary\nSurname,Forename,Age\nKaya,Ana,7\nRay,Luis,8', ['1 title', '2 title', '3 header']],
  ['Student,,Parent\nLast name,First name,Email\nKaya,Ana,a@b.c\nRay,Luis,d@e.f', ['1 title', '2 header']],
  ['Group A\nAna\nGroup B\nLuis', ['1 title', '3 title']],
  ['Students\nName\nAna\nLuis', ['1 title', '2 header']],
  ['Students\n1,Ana\n2,Luis', ['1 header']],
  ['Class 3B\n-----\nAna\nLuis\n2 pupils', ['1 title', '2 separator', '5 total']],
  ['Name,Age\nAna,7\nLuis,8\nTotal,15\nAverage,7.5', ['1 header', '4 total', '5 total']],
  ['No,Name,Age\n1,Ana,7\n2,Luis,8\nGesamt,,15', ['1 header', '4 total']],
  ['Name,Age\nAna,7\nLuis,8\nSum,15', ['1 header', '4 total']],
  ['sep=;\nName;Note\nAna;"two\nlines"\nName;Note\nLuis;', ['2 header', '5 header']],
])('readNameList reports each skipped row of %j', async (text, expected) => {
  const { names, skippedRows } = await readNameList(text);
  expect(names).toEqual(['Ana', 'Luis']);
  expect(skippedRows.map(({ line, kind }) => `${line} ${kind}`)).toEqual(expected);
});

test.each([
  ['Kaya,Ana\nRay,Luis', 'which-column', 2, ['Ana', 'Luis']],
  ['Name,Name\nKaya,Ana', 'which-column', 2, ['Ana']],
  ['Students\nKaya,Ana\nRay,Luis', 'which-column', 2, ['Ana', 'Luis']],
  ['ID,Class\n1,Oak\n2,Elm', 'which-column', 'class', ['Oak', 'Elm']],
  ['1,\n2,', 'no-name', 1, ['1', '2']],
  ['Ad\nAna', 'ambiguous-header', 'Ad', ['Ana']],
  ['Ad\nAna', 'ambiguous-header', 1, ['Ad', 'Ana']],
  ["Ms Lee's class\nAna", 'ambiguous-header', "Ms Lee's class", ['Ana']],
  ['Ana\nLuis\nNom\nMia', 'ambiguous-header', 1, ['Ana', 'Luis', 'Nom', 'Mia']],
  ['Ana Kaya\nLuis Ray\nName\nMia', 'ambiguous-header', 1, ['Ana Kaya', 'Luis Ray', 'Name', 'Mia']],
  ['Sunflowers\nName\nAna', 'ambiguous-header', 'Name', ['Ana']],
  ['Sunflowers\n1,Ana\n2,Luis', 'ambiguous-header', 2, ['Ana', 'Luis']],
  ['Vardas,Amžius\nAna,7', 'ambiguous-header', 'vardas', ['Ana']],
  ['Ana,absent\nLuis,8', 'ambiguous-header', 1, ['Ana', 'Luis']],
  ['Ana,new student\nLuis,8', 'ambiguous-header', 1, ['Ana', 'Luis']],
  ['Ana,student\nLuis,student', 'ambiguous-header', 1, ['Ana', 'Luis']],
  ['Name,Age\nAna,7\nSum,8', 'ambiguous-total', 'Name', ['Ana', 'Sum']],
  ['Name,Age\nSmith, Bob,7', 'extra-cells', 1, ['Smith']],
  ['Name,Alias\n101,Ana', 'which-column', 'Alias', ['Ana']],
])('readNames rejects %j as %s, and accepts it with column %j', async (text, cause, column, expected) => {
  await expect(readNames(text)).rejects.toMatchObject({
    code: 'bad-names',
    details: { cause },
    message: expect.stringMatching(/the column option.*Columns: 1 /),
  });
  expect(await readNames(text, { column })).toEqual(expected);
});

test.each(['Surname', 'Luis', 3])('readNames rejects the nonexistent column %j', async (column) => {
  await expect(readNames('Name,Age\nAna,7\nLuis,8\nMia,7', { column })).rejects.toThrow(
    /matches no column\. Columns: 1 "Name" \("Ana", "Luis", "Mia"\); 2 "Age"/,
  );
});

test('readNames reports all rows without a name in one error', async () => {
  await expect(readNames('Name,Age\n,7\nAna,7\n#N/A,8')).rejects.toThrow('lines 2, 4 have no name in column 1');
});

test('writeSheets reports all unusable names before the first chunk', async () => {
  const names = ['민준', 'Bo', 'Christopher', '李明'];
  await expect(writeSheets({ names, countBy: 7, paper: 'a5', seed: 1 }).next()).rejects.toMatchObject({
    code: 'unusable-names',
    failures: [
      { index: 0, name: '민준', error: { code: 'no-such-character' } },
      { index: 2, name: 'Christopher', error: { code: 'no-room-for-labels' } },
      { index: 3, name: '李明', error: { code: 'no-such-character' } },
    ],
  });
});

test('writeSheets does not attribute an invalid option to the names', async () => {
  await expect(writeSheets({ names: ['Bo'], title: '민준' }).next()).rejects.toMatchObject({
    code: 'missing-character',
  });
});
