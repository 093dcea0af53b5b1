// @ts-check

/*
 * A released migration is never edited; add another.
 *
 * Columns hold only what queries need. The rest is JSON in `data`, whose
 * shapes are in src/history/stored.ts. Times are RFC 3339 text in UTC, which
 * sorts in order and reads back the same from every database and driver.
 * `app` is `<cluster>/<namespace>`.
 */

/** @param {import('knex').Knex} knex */
exports.up = async function up(knex) {
  await knex.schema.createTable('history_clusters', table => {
    table.string('name', 448).primary();
    table.string('first_read_at', 32).notNullable();
    table.string('last_read_at', 32).notNullable();
  });

  await knex.schema.createTable('history_apps', table => {
    table.string('app', 512).primary();
    table.string('cluster', 448).notNullable().index();
    table.integer('revision').notNullable();
    table.boolean('has_findings').notNullable().index();
    table.text('data', 'longtext').notNullable();
  });

  await knex.schema.createTable('history_events', table => {
    table.bigIncrements('id');
    table.string('app', 512).notNullable();
    table.string('at', 32).notNullable().index();
    table.string('type', 64).notNullable();
    table.text('text').notNullable();
    table.index(['app', 'id']);
  });

  await knex.schema.createTable('history_leftovers', table => {
    table.string('id', 36).primary();
    table.string('app', 512).notNullable().index();
    table.string('since', 32).notNullable();
    table.string('confirmed_at', 32).nullable();
    table.text('data').notNullable();
  });
};

/** @param {import('knex').Knex} knex */
exports.down = async function down(knex) {
  await knex.schema.dropTable('history_leftovers');
  await knex.schema.dropTable('history_events');
  await knex.schema.dropTable('history_apps');
  await knex.schema.dropTable('history_clusters');
};
