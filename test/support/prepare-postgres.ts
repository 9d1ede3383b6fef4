import { startPostgres } from "./postgres";

/** Starts a throwaway PostgreSQL, unless TEST_DATABASE_URL names one that may be filled. */
export default async function prepare(project) {
  if (process.env.TEST_DATABASE_URL)
    return project.provide("postgresUrl", process.env.TEST_DATABASE_URL);

  const postgres = await startPostgres();
  project.provide("postgresUrl", postgres.url);
  return postgres.remove;
}
