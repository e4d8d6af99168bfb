import pg from "pg";
import { RELEASED_DATABASE, testReleasedDatabase } from "../server/released-database";
import { serverForFile } from "../server/server";
import { servicesForFile } from "./services";

const services = servicesForFile();
serverForFile(async () => {
  const client = new pg.Client(services.postgres.url);
  await client.connect();
  await client.query(RELEASED_DATABASE);
  await client.end();
  return { databaseUrl: services.postgres.url };
});

testReleasedDatabase();
