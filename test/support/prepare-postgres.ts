import { createDatabase, startPostgres } from "./postgres";
import { seedTemplate } from "./seed-template";

/** Starts a throwaway PostgreSQL, unless TEST_DATABASE_URL names one that may be filled. */
export default async function prepare(project) {
  const given = process.env.TEST_DATABASE_URL;
  const { url, remove } = given ? { url: given } : await startPostgres();
  const seeded = await createDatabase(url);
  await seedTemplate({ DATABASE_URL: seeded.url });
  project.provide("postgresUrl", url);
  project.provide("postgresTemplate", seeded.name);
  return remove;
}
