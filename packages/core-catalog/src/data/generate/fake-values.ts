import type { Faker } from "@faker-js/faker";
import { type Cell, parameterError } from "@hana-mcp/command";
import type { ColumnInfo } from "../../shared/describe-tables.ts";
import { kindOf } from "../common/columns.ts";

export const LOCALES = {
  en: () => import("@faker-js/faker/locale/en"),
  de: () => import("@faker-js/faker/locale/de"),
  es: () => import("@faker-js/faker/locale/es"),
  fr: () => import("@faker-js/faker/locale/fr"),
};

/** One of its own, since calls that run at the same time must not share a seed. */
export async function createFaker(locale: keyof typeof LOCALES, seed: number): Promise<Faker> {
  const { faker: shared } = await LOCALES[locale]();
  const faker = new (shared.constructor as typeof Faker)({ locale: shared.rawDefinitions });
  faker.seed(seed);
  return faker;
}

/** Fixed, so that a seed gives the same rows on any day. */
const PERIOD = { from: "2023-01-01T00:00:00Z", to: "2026-01-01T00:00:00Z" };
const momentOf = (faker: Faker): string => faker.date.between(PERIOD).toISOString().slice(0, 19);

const BY_NAME: [RegExp, (faker: Faker) => string][] = [
  [/MAIL/, (faker) => faker.internet.exampleEmail().toLowerCase()],
  [/FIRST_?NAME/, (faker) => faker.person.firstName()],
  [/(LAST|SUR)_?NAME/, (faker) => faker.person.lastName()],
  [/COMPANY|SUPPLIER|VENDOR/, (faker) => faker.company.name()],
  [/PRODUCT|TITLE/, (faker) => faker.commerce.productName()],
  [/NAME/, (faker) => faker.person.fullName()],
  [/PHONE|MOBILE|FAX/, (faker) => faker.phone.number({ style: "international" })],
  [/CITY/, (faker) => faker.location.city()],
  [/STREET|ADDRESS/, (faker) => faker.location.streetAddress()],
  [/ZIP|POST(AL)?_?CODE/, (faker) => faker.location.zipCode()],
  [/COUNTRY|^LAND1$/, (faker) => faker.location.countryCode()],
  [/CURRENCY|^WAERS$/, (faker) => faker.finance.currencyCode()],
  [/CATEGORY|DEPARTMENT/, (faker) => faker.commerce.department()],
  [/DESCR|COMMENT|NOTE|TEXT/, (faker) => faker.lorem.sentence()],
  [/UUID|GUID|^ID$/, (faker) => faker.string.uuid()],
  [/^CALDAY$|^(ER|AE|BU|BL)DAT$/, (faker) => momentOf(faker).slice(0, 10).replaceAll("-", "")],
  [/^MANDT$/, () => "100"],
];

const LARGEST: Record<string, number> = { TINYINT: 255, SMALLINT: 32_767, INTEGER: 2 ** 31 - 1 };

function largestOf({ type }: ColumnInfo): number {
  return LARGEST[type.name] ?? 10 ** Math.min((type.length ?? 15) - (type.scale ?? 0), 15) - 1;
}

function fakeNumber(faker: Faker, column: ColumnInfo): Cell {
  const { name, type } = column;
  const whole = faker.number.int({
    min: Math.min(largestOf(column), 1),
    max: Math.min(largestOf(column), /QUANTITY|QTY|AGE$/i.test(name) ? 99 : 9999),
  });
  if (type.name.includes("INT") || type.scale === 0) return whole;
  const decimal = `${whole}.${faker.string.numeric(Math.min(type.scale ?? 2, 2))}`;
  return type.name.endsWith("DECIMAL") ? decimal : Number(decimal);
}

/** A function that makes up values which fit the column. */
export function fakerOf(faker: Faker, column: ColumnInfo, realistic: boolean): () => Cell {
  const { name, length = 200 } = column.type;
  const kind = kindOf(column);
  if (kind === "text" || name.endsWith("CLOB")) {
    const known = realistic ? BY_NAME.find(([pattern]) => pattern.test(column.name.toUpperCase()))?.[1] : undefined;
    return () =>
      known
        ? known(faker).slice(0, length)
        : faker.string.alphanumeric({ length: Math.min(length, 12), casing: "upper" });
  }
  if (kind === "number") return () => fakeNumber(faker, column);
  if (kind === "moment") return () => momentOf(faker).slice(0, name === "DATE" ? 10 : 19);
  if (kind === "time") return () => momentOf(faker).slice(11);
  if (kind === "boolean") return () => faker.datatype.boolean();
  if (kind !== "opaque")
    return () => faker.string.hexadecimal({ length: 2 * Math.min(length, 16), prefix: "", casing: "upper" });
  if (column.nullable) return () => null;
  throw parameterError(`${column.name} is a ${name} that may not be NULL, and no such value can be made up.`);
}

/** The values that follow `last` in a numeric key. */
export function counterOf(column: ColumnInfo, last: bigint, rows: number): () => Cell {
  if (column.type.name !== "BIGINT" && (column.type.length ?? 0) < 16 && last + BigInt(rows) > largestOf(column))
    throw parameterError(`The key ${column.name} has no room for ${rows} more values.`);
  let value = last;
  return () => (Number.isSafeInteger(Number(++value)) ? Number(value) : String(value));
}
